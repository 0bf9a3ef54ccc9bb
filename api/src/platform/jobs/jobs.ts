import { sql } from 'kysely';
import type { Db } from '../db/schema';
import type { Job } from './job';

/** The queue. Each call takes the database or a transaction, and is committed or undone with it. */
export interface Jobs {
  /** With an `id`, a UUID, a run that is still in the queue is not added twice. With `runAt` it waits until then. */
  enqueue<Data extends object>(db: Db, job: Job<Data>, data: Data, id?: string, runAt?: Date): Promise<void>;
  /** Ends the wait of the runs that have failed: all of this job's, or the one with `id`. */
  retryNow(db: Db, job: Pick<Job, 'name'>, id?: string): Promise<void>;
  /** Calls `wake` whenever this process has made something due. */
  onDue(wake: () => void): void;
}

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
        .where('name', '=', name)
        .where('tries', '>', 0)
        .where('runAt', '>', sql<Date>`now()`);
      await (id ? waiting.where('id', '=', id) : waiting).execute();
      wake?.();
    },
    onDue: (listener) => void (wake = listener),
  };
}
