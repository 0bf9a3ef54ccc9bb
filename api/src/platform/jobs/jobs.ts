import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../db/schema';
import type { Job } from './job';

/** The queue. Each call takes the database or a transaction, and is committed or undone with it. */
export interface Jobs {
  /** With an `id`, a UUID, a run that is still in the queue is not added twice. With `runAt` it waits until then. */
  enqueue<Data extends object>(db: Db, job: Job<Data>, data: Data, id?: string, runAt?: Date): Promise<void>;
  /** Ends the wait of the runs that have failed: all of this job's, or the one with `id`. */
  retryNow(db: Db, job: Pick<Job, 'name'>, id?: string): Promise<void>;
  /**
   * Call it when a run has shown that the other side works again: the failed runs need wait no longer. Each is woken
   * so only once, because one that fails while others succeed has a fault of its own.
   */
  wakeBacklog(db: Db, job: Pick<Job, 'name'>): Promise<void>;
  /** Calls `wake` whenever this process has made something due. */
  onDue(wake: () => void): void;
}

const waitsForRetry = (name: string): Expression<SqlBool> =>
  sql`name = ${name} and failing_since is not null and not is_given_up and run_at > now()`;

export function createJobs(): Jobs {
  let wake: (() => void) | undefined;
  return {
    async enqueue(db, { name }, data, id, runAt) {
      await db
        .insertInto('jobs')
        .values({ id, name, runAt, data: JSON.stringify(data) })
        .onConflict((conflict) => conflict.column('id').doNothing())
        .execute();
      wake?.();
    },
    async retryNow(db, { name }, id) {
      const waiting = db
        .updateTable('jobs')
        .set({ runAt: sql`now()` })
        .where(waitsForRetry(name));
      await (id ? waiting.where('id', '=', id) : waiting).execute();
      wake?.();
    },
    async wakeBacklog(db, { name }) {
      await db
        .updateTable('jobs')
        .set({ runAt: sql`now()`, wasWoken: true })
        .where(waitsForRetry(name))
        .where('wasWoken', '=', false)
        .execute();
      wake?.();
    },
    onDue: (listener) => void (wake = listener),
  };
}
