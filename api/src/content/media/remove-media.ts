import { sql } from 'kysely';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { removeStored } from '../../platform/storage/remove-stored';
import { storageKey } from './addresses';
import type { Media } from './tables';

/** `db` may be a transaction. */
export type Stores = Pick<Context, 'db' | 'storage'>;

export function inTransaction<Result>(db: Db, work: (transaction: Db) => Promise<Result>): Promise<Result> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/** Takes an entry out of the library. Call `discard` once the transaction has ended. */
export async function retire(transaction: Db, { id }: Pick<Media, 'id'>): Promise<void> {
  await transaction.deleteFrom('fileAddresses').where('mediaId', '=', id).execute();
  await transaction.updateTable('media').set({ discardAt: new Date() }).where('id', '=', id).execute();
}

/**
 * Removes a row and its objects, unless it is in the library. It never fails, since it follows a save that has
 * succeeded or a failure that matters more. What cannot be removed now keeps its row, and the daily sweep tries again.
 */
export async function discard({ db, storage }: Stores, { id }: Pick<Media, 'id'>): Promise<void> {
  await inTransaction(db, async (transaction) => {
    // First, so that a foreign key that was made a moment ago stops this before any object is gone.
    const media = await transaction
      .deleteFrom('media')
      .where('id', '=', id)
      .where('discardAt', 'is not', null)
      .returningAll()
      .executeTakeFirst();
    if (!media) return;
    for (const part of media.parts) await removeStored({ db: transaction, storage }, storageKey(media, part));
  }).catch(() => {});
}

export async function removeMedia(stores: Stores, media: Pick<Media, 'id'>): Promise<void> {
  await inTransaction(stores.db, (transaction) => retire(transaction, media));
  await discard(stores, media);
}

/** The files that came with the samples go with them, but for those that the owner has used. */
export async function removeSampleFiles(stores: Stores): Promise<void> {
  const unused = await stores.db
    .selectFrom('media')
    .select('id')
    .where('sample', '=', true)
    .where(
      sql<boolean>`not exists (select from file_addresses join file_uses using (key) where media_id = media.id)`,
    )
    .execute();
  for (const media of unused) await removeMedia(stores, media);
}
