import type { FastifyBaseLogger } from 'fastify';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Context } from '../context';
import { USUAL_RETRY, waitAfter, type Job } from './job';
import { isSendingHeld } from './sending-hold';

export const isDue = sql<SqlBool>`run_at <= now() and (held_until is null or held_until < now())`;

const inSeconds = (seconds: number): RawBuilder<Date> => sql`now() + make_interval(secs => ${seconds})`;

/** A hold is short and is renewed, so that a long run whose process was killed is soon taken up again. */
const HOLD_SECONDS = 120;

/** Takes the job's oldest run that is due and that no other replica has. False when there is none. */
export async function runNext(context: Context, job: Job, log?: FastifyBaseLogger): Promise<boolean> {
  const { db } = context;
  if (job.sends && (await isSendingHeld(db))) return false;
  const { name, retry = USUAL_RETRY, timeoutSeconds = 900 } = job;
  const oldest = db.selectFrom('jobs').select('id').where('name', '=', name).where(isDue).orderBy('serial');
  const run = await db
    .updateTable('jobs')
    .set({ heldUntil: inSeconds(Math.min(timeoutSeconds, HOLD_SECONDS)), tries: sql`tries + 1` })
    .where('id', '=', oldest.limit(1).forUpdate().skipLocked())
    .returning(['id', 'data', 'tries'])
    .executeTakeFirst();
  if (!run) return false;

  const deadline = Date.now() + timeoutSeconds * 1000;
  const renewal = setInterval(() => {
    db.updateTable('jobs')
      .set({ heldUntil: inSeconds(Math.min((deadline - Date.now()) / 1000, HOLD_SECONDS)) })
      .where('id', '=', run.id)
      .where('heldUntil', 'is not', null)
      .execute()
      .catch((error: unknown) => log?.warn(`The job ${name} could not renew its hold: ${String(error)}`));
  }, HOLD_SECONDS * 250);

  try {
    // Counted as it begins, so that a run which ends its process is given up too.
    if (run.tries > retry.times + 1) log?.error(`The job ${name} is given up.`);
    else await job.run(context, run.data);
    await db.deleteFrom('jobs').where('id', '=', run.id).execute();
  } catch (error) {
    log?.warn(`The job ${name} failed: ${String(error)}`);
    await db
      .updateTable('jobs')
      .set({ heldUntil: null, runAt: inSeconds(waitAfter(run.tries, retry)) })
      .where('id', '=', run.id)
      .execute();
  } finally {
    clearInterval(renewal);
  }
  return true;
}
