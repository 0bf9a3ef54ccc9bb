import type { Context } from '../context';
import { isSendingHeld } from '../jobs/sending-hold';

/** A restored copy may have the live site's bucket in its settings, so it removes nothing there until it is confirmed. */
export async function removeStored(
  { db, storage }: Pick<Context, 'db' | 'storage'>,
  key: string,
): Promise<void> {
  if (storage.isShared && (await isSendingHeld(db))) return;
  await storage.remove(key);
}
