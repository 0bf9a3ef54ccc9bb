import { createHash } from 'node:crypto';
import { wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import type { Context } from '../context';
import type { Job } from './job';

/** The minute or the site's day for which a job is due now, if it is. */
function roundOf({ everyMinute, dailyAt = Infinity }: Job, now: Date, timeZone: string): string | undefined {
  if (everyMinute) return now.toISOString().slice(0, 16);
  const [day, time = ''] = wallTimeOf(now, timeZone).split('T');
  return Number.parseInt(time) >= dailyAt ? day : undefined;
}

/** However many replicas ask, however often, a round is queued once, and never behind a round that still waits. */
export async function enqueueRecurringJobs(
  { db, jobs }: Context,
  all: Job[],
  now: Date,
  timeZone: string,
): Promise<void> {
  const due = all.flatMap((job) => {
    const round = roundOf(job, now, timeZone);
    return round ? { name: job.name, round } : [];
  });
  if (due.length === 0) return;
  await db.transaction().execute(async (transaction) => {
    const begun = await transaction
      .insertInto('jobRounds')
      .values(due)
      .onConflict((conflict) =>
        conflict
          .column('name')
          .doUpdateSet((eb) => ({ round: eb.ref('excluded.round') }))
          .whereRef('jobRounds.round', '<', 'excluded.round'),
      )
      .returning('name')
      .execute();
    for (const job of all.filter((one) => begun.some(({ name }) => name === one.name))) {
      const id = createHash('sha256').update(job.name).digest('hex').slice(0, 32);
      await jobs.enqueue(transaction, job, {}, id);
      // A round that was given up stands in the new one's place, and would otherwise end the job for good.
      await transaction
        .updateTable('jobs')
        .set({ isGivenUp: false })
        .where('id', '=', id)
        .where('isGivenUp', '=', true)
        .execute();
    }
  });
}
