import { sql, type SqlBool } from 'kysely';
import type { Context } from '../platform/context';
import { hasFailed } from '../platform/jobs/failed-work';
import { titleOf, type Job } from '../platform/jobs/job';
import { RETRY_POLICY } from '../platform/jobs/retry-policy';
import { tellOwner } from './tell-owner';

const KEY = 'failed-work';

const keepsFailing = sql<SqlBool>`${hasFailed} and (is_given_up or tries >= ${RETRY_POLICY.tellOwnerAfterTries})`;

/** A hundred mails that wait for one server are one trouble, so a run that joins others that were told is not told. */
async function tellOnce({ db, jobs }: Context, job: Job): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const known = await transaction
      .selectFrom('jobs')
      .select('id')
      .where('name', '=', job.name)
      .where(sql<SqlBool>`is_told and not is_given_up`)
      .limit(1)
      .executeTakeFirst();
    const [first] = await transaction
      .updateTable('jobs')
      .set({ isTold: true })
      .where('name', '=', job.name)
      .where('isTold', '=', false)
      .where(keepsFailing)
      .returning('serial')
      .execute();
    if (known || !first) return;
    await tellOwner(transaction, jobs, {
      key: `${KEY}:${job.name}:${first.serial}`,
      title: `${titleOf(job)} keeps failing`,
      text: 'The work is kept, and it holds up nothing else. Failed work shows the cause, and lets you try it again or cancel it. If it is no longer listed there, it has since been done.',
      path: '/admin/failed-work',
      isTrouble: true,
    });
  });
}

/** Tells the owner of work that keeps failing, and takes the notice down when that work is done or cancelled. */
export const tellOfFailedWork = (allJobs: () => Job[]): Job => ({
  name: 'tell-of-failed-work',
  title: 'Telling you of failed work',
  everyMinute: true,
  async run(context) {
    const { db } = context;
    const untold = await db
      .selectFrom('jobs')
      .select('name')
      .distinct()
      .where(keepsFailing)
      .where('isTold', '=', false)
      .execute();
    for (const job of allJobs())
      if (untold.some(({ name }) => name === job.name)) await tellOnce(context, job);
    await db
      .updateTable('notices')
      .set({ isDismissed: true })
      .where('isDismissed', '=', false)
      .where('key', 'like', `${KEY}:%`)
      .where(sql`split_part(key, ':', 2)`, 'not in', db.selectFrom('jobs').select('name').where(keepsFailing))
      .execute();
  },
});
