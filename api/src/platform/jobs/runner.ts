import type { FastifyBaseLogger } from 'fastify';
import type { Context } from '../context';
import type { Job } from './job';
import { enqueueRecurringJobs } from './recurring';
import { isDue, runNext } from './run-next';

/** For what another replica queued, what waited for its time, and a transaction that was slow to commit. */
const POLL_MS = 1000;
const WAKE_MS = 30;
const ROUNDS_MS = 30_000;

export interface Runner {
  /** Runs all that is due, and resolves when it is done. */
  runDue(): Promise<void>;
  /** From now on does so by itself, and starts the recurring jobs. */
  watch(): void;
  /** Waits for the runs that have begun. The rest stay in the queue for the next start. */
  stop(): Promise<void>;
}

/** Runs of one job take turns, and different jobs run side by side: a slow mail server holds up only mail. */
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

  /** Joins the work of this name if it is under way, so that nothing piles up while the database is slow. */
  function once(name: string, work: () => Promise<void>): Promise<void> {
    if (isStopping) return Promise.resolve();
    const running =
      busy.get(name) ??
      work()
        .catch((error: unknown) => log?.error(`Background work (${name}) failed: ${String(error)}`))
        .finally(() => busy.delete(name));
    busy.set(name, running);
    return running;
  }

  async function drain(job: Job): Promise<void> {
    while (await runNext(context, job, log)) if (isStopping) return;
  }

  /** One query for all the jobs, which is all that an idle site pays. */
  const poll = (): Promise<void> =>
    once('poll', async () => {
      waking = undefined;
      const due = await db.selectFrom('jobs').select('name').distinct().where(isDue).execute();
      for (const job of all)
        if (due.some(({ name }) => name === job.name)) void once(job.name, () => drain(job));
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
      await Promise.all(busy.values());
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
      await Promise.all(busy.values());
    },
  };
}
