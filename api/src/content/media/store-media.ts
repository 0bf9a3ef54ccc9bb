// A file is first staged: its objects are stored under a row that is not yet in the library. It is then admitted,
// in the transaction that uses it. Whatever is still staged afterwards is discarded.
import { randomBytes } from 'node:crypto';
import { MOST_LIBRARY_FILES } from '@parkota/api-contract/rules/uploads';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { pinnedParts, storageKey } from './addresses';
import { judgeFile } from './judge-file';
import type { FormFile, ReceivedFile } from './received-file';
import { discard, inTransaction, type Stores } from './remove-media';
import type { Media } from './tables';

const STAGED_FOR_MS = 3600_000;
const LIBRARY_FULL = `The library may hold at most ${MOST_LIBRARY_FILES.toLocaleString('en')} files. Please delete some that are not used.`;

async function stage(stores: Stores, file: ReceivedFile): Promise<Media> {
  // The row comes first, so that after a crash the sweep knows of every object that was written.
  const staged = await stores.db
    .insertInto('media')
    .values({
      ...file,
      key: randomBytes(16).toString('hex'),
      parts: JSON.stringify(file.parts),
      discardAt: new Date(Date.now() + STAGED_FOR_MS),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  try {
    for (const part of file.parts) await stores.storage.put(storageKey(staged, part), part.open());
    return staged;
  } catch (error) {
    await discard(stores, staged);
    throw error;
  }
}

/** An entry takes a staged row's objects and gives it its own, which go when that row is discarded. */
export async function swapContent(transaction: Db, entry: Media, staged: Media): Promise<void> {
  const give = (from: Media, to: Media): Promise<unknown> =>
    transaction
      .updateTable('media')
      .set({ digest: from.digest, parts: JSON.stringify(pinnedParts(from)) })
      .where('id', '=', to.id)
      .execute();
  await give(staged, entry);
  await give(entry, staged);
}

/** Answers with the entry that has this content. Two uploads of it at once take turns, so they make one entry. */
export async function admit(transaction: Db, staged: Media): Promise<Media> {
  await sql`select pg_advisory_xact_lock(hashtext(${`media ${staged.digest}`}))`.execute(transaction);
  const entries = transaction.selectFrom('media').where('discardAt', 'is', null);
  const same = await entries
    .selectAll()
    .where('digest', '=', staged.digest)
    .orderBy('id')
    .limit(1)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (same) {
    const names = new Set([...same.otherNames.split('/'), staged.name]);
    names.delete(same.name);
    const otherNames = [...names].filter(Boolean).slice(-20).join('/');
    await transaction.updateTable('media').set({ otherNames }).where('id', '=', same.id).execute();
    return same;
  }
  // Ids only rise, so a library that cannot be full is not counted.
  const isFull =
    staged.id > MOST_LIBRARY_FILES &&
    (await entries
      .select('id')
      .offset(MOST_LIBRARY_FILES - 1)
      .limit(1)
      .executeTakeFirst());
  if (isFull) throw new HttpError(413, LIBRARY_FULL);
  await transaction.updateTable('media').set({ discardAt: null }).where('id', '=', staged.id).execute();
  await transaction.insertInto('fileAddresses').values({ key: staged.key, mediaId: staged.id }).execute();
  return { ...staged, discardAt: null };
}

/** Stages a file for `use`, which runs in a transaction, or in the one that `transact` begins. */
export async function withStaged<Result>(
  stores: Stores,
  file: ReceivedFile,
  use: (transaction: Db, staged: Media) => Promise<Result>,
  transact = inTransaction,
): Promise<Result> {
  const staged = await stage(stores, file);
  return transact(stores.db, (transaction) => use(transaction, staged)).finally(() =>
    discard(stores, staged),
  );
}

/** Puts a file into the library, unless it is there. */
export function storeFile(stores: Stores, file: ReceivedFile): Promise<Media> {
  return withStaged(stores, file, admit);
}

/**
 * Runs `save` in a transaction with the entries of a form's files, each under the name that it was sent by. If
 * anything throws, the library gains nothing. Call it once the fields are valid.
 */
export async function saveWithFiles<FileField extends string, Saved>(
  context: Stores,
  files: Partial<Record<FileField, FormFile>>,
  save: (transaction: Db, stored: Partial<Record<FileField, Media>>) => Promise<Saved>,
): Promise<Saved> {
  const stored: Partial<Record<FileField, Media>> = {};
  const uploads: [FileField, Media][] = [];
  try {
    for (const field in files) {
      const file: FormFile | undefined = files[field];
      if (file && 'key' in file) stored[field] = file;
      else if (file) uploads.push([field, await stage(context, file)]);
    }
    // In one order, so that two saves of the same files cannot wait for each other.
    uploads.sort(([a], [b]) => a.localeCompare(b));
    return await context.db.transaction().execute(async (transaction) => {
      for (const [field, staged] of uploads) {
        stored[field] = { ...(await admit(transaction, staged)), name: staged.name };
      }
      return save(transaction, stored);
    });
  } finally {
    for (const [, staged] of uploads) await discard(context, staged);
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
  return storeFile(stores, file);
}
