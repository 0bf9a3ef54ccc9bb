import { createHash } from 'node:crypto';
import { readLogo } from '../../content/site/logo';
import type { Db } from '../../platform/db/schema';
import type { Storage } from '../../platform/storage/storage';

/** Copies the site's logo the first time that a receipt has it, and answers with the copy's key. */
export async function keepLogo(transaction: Db, storage: Storage): Promise<string | null> {
  // Money that was taken must be recorded, even while the files are out of reach.
  const logo = await readLogo({ db: transaction, storage }).catch(() => null);
  if (!logo) return null;
  const key = createHash('sha256').update(logo.png).digest('hex');
  await transaction
    .insertInto('receiptLogos')
    .values({ key, png: logo.png.toString('base64') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return key;
}
