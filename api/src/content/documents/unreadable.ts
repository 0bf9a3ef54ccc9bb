import { conform, isSame, type Data, type Kind } from '@parkota/contract/documents';
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { recordVersion } from '../publishing/versions';
import { readKinds } from './live-kinds';
import { toJson } from './store-data';
import { DOCUMENTS } from './tables';

interface OwnersWords {
  id: string;
  kind: Kind;
  data: Data | null;
  draft: Data | null;
  isUnreadable: boolean;
  deletedAt: Date | null;
}

export const isOfKinds = (kinds: Kind[]): ReturnType<typeof sql<SqlBool>> =>
  sql`split_part(documents.name, '.', 1) = any(${kinds.map(({ name }) => name)}::text[])`;

/** What the owner has written in documents of these kinds, as it is stored. Those in the bin too. */
export async function readOwnersWords(db: Db, kinds: Kind[]): Promise<OwnersWords[]> {
  const rows = await db
    .selectFrom('documents')
    .select(['name as id', 'data', 'draft', 'isUnreadable', 'deletedAt'])
    .where(isOfKinds(kinds))
    .where(sql<SqlBool>`num_nonnulls(data, draft) > 0`)
    .orderBy('name')
    .execute();
  return kinds.flatMap((kind) =>
    rows.filter(({ id }) => id.startsWith(`${kind.name}.`)).map((row) => ({ ...row, kind })),
  );
}

export const cannotRead = ({ schema }: Kind, words: Data | null): boolean =>
  words !== null && Object.keys(conform(schema, words, 'shape').faults).length > 0;

/** The editor would show such a draft with gaps, and save it so at the first keystroke. A draft has no versions otherwise. */
async function keepAsVersion(db: Db, id: string, draft: Data): Promise<void> {
  const latest = await db
    .selectFrom('itemVersions')
    .innerJoin('documents', 'documents.id', 'itemVersions.documentId')
    .select('itemVersions.words')
    .where('documents.name', '=', id)
    .orderBy('itemVersions.version', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (isSame(latest?.words, draft)) return;
  const row = await db
    .updateTable('documents')
    .set({ version: sql`version + 1` })
    .where('name', '=', id)
    .returning(['id', 'version'])
    .executeTakeFirstOrThrow();
  await recordVersion(db, DOCUMENTS, row, toJson(draft), null);
}

/** Marks the documents that a section's live release cannot read, and clears the mark of those that it can. */
export async function markUnreadable(db: Db, section: string): Promise<void> {
  const kinds = (await readKinds(db)).filter((kind) => kind.section === section);
  const written = await readOwnersWords(db, kinds);
  for (const { id, kind, draft } of written)
    if (draft && cannotRead(kind, draft)) await keepAsVersion(db, id, draft);
  const changed = written
    .filter(({ kind, data, isUnreadable }) => cannotRead(kind, data) !== isUnreadable)
    .map(({ id }) => id);
  if (changed.length === 0) return;
  // An editor that is open holds what the other release read, so it must merge before it saves.
  await sql`
    update documents set is_unreadable = not is_unreadable, version = version + 1
    where name = any(${changed}::text[])`.execute(db);
}
