import { randomBytes } from 'node:crypto';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { storageKey } from './addresses';
import { judgeFile } from './judge-file';
import type { ReceivedFile } from './received-file';
import { removeMedia } from './remove-media';
import type { Media } from './tables';

/** `db` may be a transaction. */
type Stores = Pick<Context, 'db' | 'storage'>;

const HOUR_MS = 3600_000;

/** Stores a file that nothing refers to yet. It is kept for `keepHours` even so. */
export async function storeFile({ db, storage }: Stores, file: ReceivedFile, keepHours = 1): Promise<Media> {
  // The row comes first, so that after a crash the sweep knows of every object that was written.
  const media = await db
    .insertInto('media')
    .values({
      ...file,
      key: randomBytes(16).toString('hex'),
      parts: JSON.stringify(file.parts),
      keepUntil: new Date(Date.now() + keepHours * HOUR_MS),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  try {
    for (const part of file.parts) await storage.put(storageKey(media, part), part.open());
    return media;
  } catch (error) {
    await removeMedia({ db, storage }, media);
    throw error;
  }
}

/**
 * Stores a form's files, then runs `save` in a transaction with their rows. If anything throws, the files are
 * removed again. Call it once the fields are valid, and `removeUnusedMedia` after it if a file was replaced.
 */
export async function saveWithFiles<FileField extends string, Saved>(
  context: Stores,
  files: Partial<Record<FileField, ReceivedFile>>,
  save: (transaction: Db, stored: Partial<Record<FileField, Media>>) => Promise<Saved>,
): Promise<Saved> {
  const stored: Partial<Record<FileField, Media>> = {};
  const rows: Media[] = [];
  try {
    for (const field in files) {
      const file = files[field];
      if (file) rows.push((stored[field] = await storeFile(context, file)));
    }
    return await context.db.transaction().execute(async (transaction) => {
      for (const { id } of rows) {
        await transaction.updateTable('media').set({ keepUntil: null }).where('id', '=', id).execute();
      }
      return save(transaction, stored);
    });
  } catch (error) {
    for (const media of rows) await removeMedia(context, media);
    throw error;
  }
}

/** Stores a picture (an SVG too), a PDF or a video that the API made itself, such as sample content. */
export async function storeBuffer(stores: Stores, name: string, content: Buffer): Promise<Media> {
  const wrongKind = `${name} is not a picture, a video or a PDF.`;
  const file = await judgeFile(content, name, {
    kinds: ['image', 'video', 'pdf'],
    wrongKind,
    keepsSize: true,
  });
  // No sweep can see a row before its transaction ends, so it needs no time to be referred to.
  return storeFile(stores, file, stores.db.isTransaction ? 0 : 1);
}
