import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import type PgBoss from 'pg-boss';
import type { Context } from '../context';
import { within } from './boss';
import { enqueueDailyJobs } from './daily';
import { USUAL_RETRY, waitAfter, type Job } from './job';

const POLL_MS = 1000;
const UPKEEP_MS = 60_000;

export interface Runner {
  /** Runs all that is due, and resolves when it is done. */
  runDue(): Promise<void>;
  /** From now on does so by itself, and starts the daily jobs. */
  watch(): void;
  /** Waits for the runs that have begun. The rest stay in the queue for the next start. */
  stop(): Promise<void>;
}

/** Runs of one job take turns, and different jobs run side by side: a slow mail server holds up only mail. */
export async function openRunner(
  boss: PgBoss,
  context: Context,
  all: Job[],
  timeZone: () => Promise<string>,
  log?: FastifyBaseLogger,
): Promise<Runner> {
  const { db } = context;
  const busy = new Map<string, Promise<void>>();
  const timers: NodeJS.Timeout[] = [];
  let isStopping = false;

  async function runOne(job: Job, { id, data, retryCount }: PgBoss.JobWithMetadata): Promise<void> {
    try {
      await job.run(context, data);
      await boss.complete(job.name, id);
    } catch (error) {
      log?.warn(`The job ${job.name} failed: ${String(error)}`);
      // pg-boss's own back-off has no ceiling: after an outage of a day it would wait for another.
      const wait = waitAfter(retryCount + 1, job.retry ?? USUAL_RETRY);
      await db.transaction().execute(async (transaction) => {
        await boss.fail(job.name, id, {}, { db: within(transaction) });
        await sql`
          update pgboss.job set start_after = now() + make_interval(secs => ${wait})
          where name = ${job.name} and id = ${id}
        `.execute(transaction);
      });
    }
  }

  async function drain(job: Job): Promise<void> {
    if (isStopping) return;
    for (;;) {
      const [next] = await boss.fetch<object>(job.name, { includeMetadata: true });
      if (next) await runOne(job, next);
      if (!next || isStopping) return;
    }
  }

  /** Joins the work of this name if it is under way, so that nothing piles up while the database is slow. */
  function once(name: string, work: () => Promise<void>): Promise<void> {
    const running =
      busy.get(name) ??
      work()
        .catch((error: unknown) => log?.error(`Background work (${name}) failed: ${String(error)}`))
        .finally(() => busy.delete(name));
    busy.set(name, running);
    return running;
  }

  /** One query for all the queues, which is all that an idle site pays. */
  async function poll(): Promise<void> {
    const { rows } = await sql<{ name: string }>`
      select distinct name from pgboss.job where state < 'active' and start_after <= now()
    `.execute(db);
    const due = all.filter((job) => rows.some(({ name }) => name === job.name));
    for (const job of due) void once(job.name, () => drain(job));
  }

  async function upkeep(): Promise<void> {
    await boss.maintain();
    await enqueueDailyJobs(context, all, new Date(), await timeZone());
  }

  await boss.start();
  for (const job of all) await boss.createQueue(job.name);
  for (const job of all) await job.onStart?.(context);

  return {
    async runDue() {
      // The embedded database's clock counts milliseconds, and a job is due only once its own has passed.
      await sql`select pg_sleep(0.002)`.execute(db);
      await once('poll', poll);
      await Promise.all(busy.values());
    },
    watch() {
      void once('upkeep', upkeep);
      timers.push(
        setInterval(() => void once('poll', poll), POLL_MS),
        setInterval(() => void once('upkeep', upkeep), UPKEEP_MS),
      );
    },
    async stop() {
      isStopping = true;
      timers.forEach(clearInterval);
      await Promise.all(busy.values());
    },
  };
}
