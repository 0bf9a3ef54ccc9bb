import type { FastifyBaseLogger } from 'fastify';
import { sql, type Selectable, type SqlBool } from 'kysely';
import type { Context } from '../context';
import type { Db } from '../db/schema';
import { Postponed, type Job } from './job';
import { inSeconds, nextTryAfter, problemOf, RETRY_POLICY } from './retry-policy';
import { isSendingHeld } from './sending-hold';
import type { JobTables } from './tables';

export type Run = Selectable<JobTables['jobs']>;

export const isDue = sql<SqlBool>`run_at <= now() and not is_given_up and (held_until is null or held_until < now())`;
export const isRetry = sql<boolean>`(tries > 0)`;

/** A hold is short and is renewed, so that a long run whose process was killed is soon taken up again. */
const HOLD_SECONDS = 120;
const USUAL_TIMEOUT_SECONDS = 900;
const KEEPS_CRASHING = 'The server stopped in the middle of it, several times in a row.';

/** Takes the job's oldest first try, or oldest retry, that is due and that no other replica has. */
export async function takeRun(db: Db, job: Job, ofRetries: boolean): Promise<Run | undefined> {
  const { name, sends, timeoutSeconds = USUAL_TIMEOUT_SECONDS } = job;
  if (sends && (await isSendingHeld(db))) return undefined;
  const oldest = db
    .selectFrom('jobs')
    .select('id')
    .where('name', '=', name)
    .where(isDue)
    .where(isRetry, '=', ofRetries)
    .orderBy('serial');
  return db
    .updateTable('jobs')
    .set({
      heldUntil: inSeconds(Math.min(timeoutSeconds, HOLD_SECONDS)),
      tries: sql`tries + 1`,
      unfinishedTries: sql`unfinished_tries + 1`,
    })
    .where('id', '=', oldest.limit(1).forUpdate().skipLocked())
    .returningAll()
    .executeTakeFirst();
}

async function recordFailure(transaction: Db, job: Job, run: Run, problem: string): Promise<void> {
  // Two runs with the same data are the same work, so the owner sees it once and the other side is asked once.
  const twin = transaction
    .selectFrom('jobs')
    .select('id')
    .where('name', '=', job.name)
    .where('serial', '<', run.serial)
    .where(sql<SqlBool>`failing_since is not null and held_until is null and not is_given_up`)
    .where(sql<SqlBool>`data = ${JSON.stringify(run.data)}::text::jsonb`);
  await transaction
    .deleteFrom('jobs')
    .where('id', '=', run.id)
    .where((eb) => eb.exists(twin))
    .execute();

  const days = job.giveUpAfterDays ?? RETRY_POLICY.giveUpAfterDays;
  const failed = await transaction
    .updateTable('jobs')
    .set({
      problem,
      heldUntil: null,
      unfinishedTries: 0,
      runAt: nextTryAfter(run.tries),
      failingSince: sql`coalesce(failing_since, now())`,
      isGivenUp:
        problem === KEEPS_CRASHING || sql`(failing_since < now() - make_interval(days => ${days})) is true`,
    })
    .where('id', '=', run.id)
    .returning('isGivenUp')
    .executeTakeFirst();
  if (failed?.isGivenUp) await job.onGiveUp?.(transaction, run.data);
}

async function postpone(db: Db, { id }: Run, { seconds }: Postponed): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ runAt: inSeconds(seconds), heldUntil: null, tries: sql`tries - 1`, unfinishedTries: 0 })
    .where('id', '=', id)
    .execute();
}

/** Resolves when the run has succeeded, failed or passed its time limit, and that is recorded. */
export async function performRun(
  context: Context,
  job: Job,
  run: Run,
  log?: FastifyBaseLogger,
): Promise<void> {
  const { db } = context;
  const { name, timeoutSeconds = USUAL_TIMEOUT_SECONDS } = job;
  const deadline = Date.now() + timeoutSeconds * 1000;
  const renewal = setInterval(() => {
    db.updateTable('jobs')
      .set({ heldUntil: inSeconds(Math.min((deadline - Date.now()) / 1000, HOLD_SECONDS)) })
      .where('id', '=', run.id)
      .where('heldUntil', 'is not', null)
      .execute()
      .catch((error: unknown) => log?.warn(`The job ${name} could not renew its hold: ${String(error)}`));
  }, HOLD_SECONDS * 250);
  let timeLimit: NodeJS.Timeout | undefined;

  try {
    if (run.unfinishedTries > RETRY_POLICY.giveUpAfterCrashes) throw new Error(KEEPS_CRASHING);
    await new Promise((resolve, reject) => {
      const late = new Error(`It did not finish within ${timeoutSeconds} seconds.`);
      timeLimit = setTimeout(reject, timeoutSeconds * 1000, late);
      job.run(context, run.data).then(resolve, reject);
    });
    await db.deleteFrom('jobs').where('id', '=', run.id).execute();
  } catch (error) {
    if (error instanceof Postponed) return await postpone(db, run, error);
    log?.warn(`The job ${name} failed: ${String(error)}`);
    await db.transaction().execute((transaction) => recordFailure(transaction, job, run, problemOf(error)));
  } finally {
    clearInterval(renewal);
    clearTimeout(timeLimit);
  }
}
