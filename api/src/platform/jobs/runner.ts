import { setTimeout as pause } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Context } from '../context';
import type { Job } from './job';
import { enqueueRecurringJobs } from './recurring';
import { isDue, isRetry, performRun, takeRun } from './runs';

/** For what another replica queued, what waited for its time, and a transaction that was slow to commit. */
const POLL_MS = 1000;
const WAKE_MS = 30;
const ROUNDS_MS = 30_000;
/** When the other side is this slow to answer one send, the next begins beside it. */
const SLOW_SEND_MS = 2000;
const MOST_SENDS_AT_ONCE = 4;

export interface Runner {
  /** Runs all that is due, and resolves when it is done. */
  runDue(): Promise<void>;
  /** From now on does so by itself, and starts the recurring jobs. */
  watch(): void;
  /** Waits for the runs that have begun. The rest stay in the queue for the next start. */
  stop(): Promise<void>;
}

/**
 * Different jobs run side by side, so a slow mail server holds up only mail. Each job has two queues, one for first
 * tries and one for retries, so a run that keeps failing never stands before a new one.
 */
export async function openRunner(
  context: Context,
  all: Job[],
  timeZone: () => Promise<string>,
  log?: FastifyBaseLogger,
): Promise<Runner> {
  const { config, db, jobs } = context;
  const busy = new Map<string, Promise<void>>();
  const timers: NodeJS.Timeout[] = [];
  let waking: NodeJS.Timeout | undefined;
  let isStopping = false;

  function track(name: string, work: Promise<void>): Promise<void> {
    const running = work
      .catch((error: unknown) => log?.error(`Background work (${name}) failed: ${String(error)}`))
      .finally(() => busy.delete(name));
    busy.set(name, running);
    return running;
  }

  /** Joins the work of this name if it is under way, so that nothing piles up while the database is slow. */
  function once(name: string, work: () => Promise<void>): Promise<void> {
    if (isStopping) return Promise.resolve();
    return busy.get(name) ?? track(name, work());
  }

  async function drain(job: Job, ofRetries: boolean, queue: string): Promise<void> {
    for (;;) {
      if (await job.mustWait?.(context)) return;
      const run = isStopping ? undefined : await takeRun(db, job, ofRetries);
      if (!run) return;
      const done = track(`${queue}: ${run.id} ${run.tries}`, performRun(context, job, run, log));
      const atOnce = [...busy.keys()].filter((name) => name.startsWith(`${queue}: `)).length;
      const mayOverlap = job.sends && atOnce < MOST_SENDS_AT_ONCE;
      await (mayOverlap ? Promise.race([done, pause(SLOW_SEND_MS, undefined, { ref: false })]) : done);
    }
  }

  async function untilIdle(): Promise<void> {
    while (busy.size > 0) await Promise.all(busy.values());
  }

  /** One query for all the jobs, which is all that an idle site pays. */
  const poll = (): Promise<void> =>
    once('poll', async () => {
      waking = undefined;
      const due = await db
        .selectFrom('jobs')
        .select(['name', isRetry.as('ofRetries')])
        .distinct()
        .where(isDue)
        .execute();
      for (const job of all) {
        for (const { ofRetries } of due.filter(({ name }) => name === job.name)) {
          const queue = ofRetries ? `${job.name}, retries` : job.name;
          void once(queue, () => drain(job, ofRetries, queue));
        }
      }
    });

  const beginRounds = (): Promise<void> =>
    once('rounds', async () => enqueueRecurringJobs(context, all, new Date(), await timeZone()));

  // The embedded database has no other process, so what is held there was cut short.
  if (!config.databaseUrl) {
    await db.updateTable('jobs').set({ heldUntil: null }).where('heldUntil', 'is not', null).execute();
  }
  for (const job of all) await job.onStart?.(context);

  return {
    async runDue() {
      await poll();
      await untilIdle();
    },
    watch() {
      jobs.onDue(() => (waking ??= setTimeout(() => void poll(), WAKE_MS)));
      timers.push(
        setInterval(() => void poll(), POLL_MS),
        setInterval(() => void beginRounds(), ROUNDS_MS),
      );
      void beginRounds();
    },
    async stop() {
      isStopping = true;
      timers.forEach(clearInterval);
      await untilIdle();
    },
  };
}
