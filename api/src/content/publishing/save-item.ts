import type { Item, ItemInput } from '@parkota/api-contract';
import { isSame } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { notFound, type Kind, type StoredFiles } from './kind';
import { recordVersion, refuseStaleSave } from './versions';
import { publicationOf } from './visibility';

export interface Save {
  /** Absent for a new item. */
  id?: number;
  input: ItemInput;
  /** What the kind's `prepare` gave. */
  prepared: object | undefined;
  files: StoredFiles;
  savedBy: string | null;
  sample?: boolean;
  /** Absent when nobody reads the answer. */
  siteUrl?: string;
}

export async function readItem(db: Db, kind: Kind, id: number, siteUrl: string | undefined): Promise<Item> {
  const [item] = await kind.read(db, [id], 'whole', siteUrl);
  if (!item) throw notFound(kind);
  return item;
}

/** Locks the row, so that of two saves of the same version exactly one is taken. */
async function lockItem(
  db: Db,
  kind: Kind,
  id: number,
  version: number | undefined,
): Promise<Item | undefined> {
  const row = await db
    .selectFrom(kind.table)
    .select(['version', 'deletedAt'])
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
  if (!row) throw notFound(kind);
  refuseStaleSave(kind, row, version);
  return (await kind.read(db, [id], 'brief'))[0];
}

/** All that an item says and shows, without whether and when it is public. */
function contentOf(item: Item): object {
  return {
    ...item,
    status: null,
    publishAt: null,
    version: null,
    sample: null,
    createdAt: null,
    updatedAt: null,
  };
}

/** Stores a new item, or a new version of one. `db` must be a transaction. */
export async function saveItem(
  db: Db,
  kind: Kind,
  { id, input, prepared, files, savedBy, sample = false, siteUrl }: Save,
): Promise<Item> {
  const stored = id === undefined ? undefined : await lockItem(db, kind, id, input.version);
  const invented = stored?.sample ? await readItem(db, kind, stored.id, siteUrl) : undefined;
  const row = {
    ...prepared,
    ...(await kind.columns(input, files, stored, db)),
    ...publicationOf(input, stored),
    title: input.title,
    sample,
  };
  const saved = stored
    ? await db
        .updateTable(kind.table)
        .set({ ...row, version: stored.version + 1, updatedAt: sql`now()` })
        .where('id', '=', stored.id)
        .returning('id')
        .executeTakeFirstOrThrow()
    : await db.insertInto(kind.table).values(row).returning('id').executeTakeFirstOrThrow();
  const item = await readItem(db, kind, saved.id, siteUrl);
  const words = kind.wordsOf(item);
  const kept = (await kind.links?.pin(db, words, siteUrl)) ?? words;
  await recordVersion(db, kind, item, JSON.stringify(kept), savedBy);
  if (!invented || !isSame(contentOf(invented), contentOf(item))) return item;
  // Only a change makes a sample the owner's own.
  await db.updateTable(kind.table).set({ sample: true }).where('id', '=', item.id).execute();
  return { ...item, sample: true };
}
