import { sql } from 'kysely';
import type PgBoss from 'pg-boss';
import type { Db } from '../db/schema';
import { within } from './boss';
import { USUAL_RETRY, type Job } from './job';

/** The queue. Each call takes the database or a transaction, and is committed or undone with it. */
export interface Jobs {
  /** With an `id`, a UUID, a job that is already there is not added twice. */
  enqueue<Data extends object>(db: Db, job: Job<Data>, data: Data, id?: string): Promise<void>;
  /** Ends the wait of the runs that are to be tried again later: all of this job's, or the one with `id`. */
  hurry(db: Db, job: Pick<Job, 'name'>, id?: string): Promise<void>;
}

export function createJobs(boss: PgBoss): Jobs {
  return {
    async enqueue(db, { name, retry = USUAL_RETRY, timeoutSeconds = 900 }, data, id) {
      await boss.send(name, data, {
        id,
        db: within(db),
        retryLimit: retry.times,
        expireInSeconds: timeoutSeconds,
      });
    },
    async hurry(db, { name }, id) {
      await sql`
        update pgboss.job set start_after = created_on
        where name = ${name} and state < 'active' and start_after > now() and ${id ? sql`id = ${id}` : sql`true`}
      `.execute(db);
    },
  };
}
