import type { Db } from './schema';

/** Does the work in a transaction and rolls it back, so that a preview runs the very rules that it foretells. */
export async function rehearse<Result>(db: Db, work: (transaction: Db) => Promise<Result>): Promise<Result> {
  const transaction = await db.startTransaction().execute();
  try {
    return await work(transaction);
  } finally {
    await transaction.rollback().execute();
  }
}
