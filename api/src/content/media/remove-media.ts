import { sql } from 'kysely';
import type { Context } from '../../platform/context';
import { removeStored } from '../../platform/storage/remove-stored';
import { storageKey } from './addresses';
import { isReferredTo } from './references';
import type { Media } from './tables';

type Stores = Pick<Context, 'db' | 'storage'>;

/**
 * Never fails, since it follows a save that has succeeded or a failure that matters more. What cannot be removed
 * now keeps its row, and the daily sweep tries again.
 */
export async function removeMedia({ db, storage }: Stores, media: Media): Promise<void> {
  const remove = async (transaction: Stores['db']): Promise<void> => {
    // First, so that a foreign key that was made a moment ago stops this before any object is gone.
    await transaction.deleteFrom('media').where('id', '=', media.id).execute();
    for (const part of media.parts) await removeStored({ db: transaction, storage }, storageKey(media, part));
  };
  await (db.isTransaction ? remove(db) : db.transaction().execute(remove)).catch(() => {});
}

/**
 * Removes every file that nothing refers to (see `isReferredTo`). Call it after a write that may have let go of one,
 * once its transaction has ended. A picture that was uploaded alone stays until it has been used, or its time is up.
 */
export async function removeUnusedMedia({ db, storage }: Stores): Promise<void> {
  const isUsed = await isReferredTo(db);
  await db
    .updateTable('media')
    .set({ keepUntil: null })
    .where('keepUntil', 'is not', null)
    .where(isUsed)
    .execute();
  const unused = await db
    .selectFrom('media')
    .selectAll()
    .where(sql<boolean>`(keep_until is null or keep_until < now()) and not ${isUsed}`)
    .execute();
  for (const media of unused) await removeMedia({ db, storage }, media);
}
