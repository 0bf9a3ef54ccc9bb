// Runs that have failed stay in the queue, where the owner sees them and can try them again or cancel them.
import type { FailedRun, FailedWork } from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../db/schema';
import { titleOf, type Job } from './job';
import type { Run } from './runs';

const MOST_LISTED = 10;

export const hasFailed = sql<SqlBool>`failing_since is not null`;

const chosen = ({ name }: Job, id?: string): Expression<SqlBool> =>
  sql`${hasFailed} and name = ${name} and ${id ? sql`id = ${id}` : sql`true`}`;

async function describeRun(db: Db, job: Job, run: Run): Promise<FailedRun> {
  const described = await job.describe?.(db, run.data);
  return {
    id: run.id,
    subject: described?.subject ?? null,
    problem: described?.problem ?? run.problem ?? 'The cause was not recorded.',
    failingSince: (run.failingSince ?? run.runAt).toISOString(),
    nextTryAt: run.isGivenUp ? null : run.runAt.toISOString(),
  };
}

export async function listFailedWork(db: Db, all: Job[]): Promise<FailedWork[]> {
  const kinds = await db
    .selectFrom('jobs')
    .select(({ fn }) => ['name', fn.countAll<number>().as('count')])
    .where(hasFailed)
    .groupBy('name')
    .execute();
  const listed: FailedWork[] = [];
  for (const job of all) {
    const count = kinds.find(({ name }) => name === job.name)?.count;
    if (!count) continue;
    const runs = await db
      .selectFrom('jobs')
      .selectAll()
      .where(chosen(job))
      .orderBy('serial')
      .limit(MOST_LISTED)
      .execute();
    const isRecurring = job.everyMinute ?? job.dailyAt !== undefined;
    listed.push({
      kind: job.name,
      title: titleOf(job),
      path: job.path ?? null,
      ifCancelled:
        job.ifCancelled ??
        (isRecurring ? 'It is skipped this time, and runs again at its usual time.' : 'It will not be done.'),
      count,
      runs: await Promise.all(runs.map((run) => describeRun(db, job, run))),
    });
  }
  return listed;
}

/** Makes failed runs due now. One that was given up gets its three days afresh. Answers how many there were. */
export async function retryFailedWork(transaction: Db, job: Job, id?: string): Promise<number> {
  const runs = await transaction
    .updateTable('jobs')
    .set({
      runAt: sql`now()`,
      failingSince: sql`case when is_given_up then now() else failing_since end`,
      isGivenUp: false,
    })
    .where(chosen(job, id))
    .returning('data')
    .execute();
  for (const { data } of runs) await job.onRetry?.(transaction, data);
  return runs.length;
}

export async function cancelFailedWork(transaction: Db, job: Job, id?: string): Promise<number> {
  const runs = await transaction.deleteFrom('jobs').where(chosen(job, id)).returning('data').execute();
  for (const { data } of runs) await job.onCancel?.(transaction, data);
  return runs.length;
}
