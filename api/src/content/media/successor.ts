// A PDF or a video that gave way to another in the same field: links to the old one lead to the new.
import { keyOfAddress } from '@parkota/api-contract/rules/uploads';
import { isData, keyOfRow } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Media } from './tables';

const keyOf = (value: unknown): string | undefined =>
  isData(value) && typeof value.src === 'string' ? keyOfAddress(value.src) : undefined;

/** Rows may have moved, so one is known by its `_key` and never by its place. */
function sameRow(row: unknown, rows: unknown[]): unknown {
  const key = keyOfRow(row);
  return key && rows.find((other) => keyOfRow(other) === key);
}

/** The key of what `now` has where `then` had this one. */
function inPlaceOf(key: string, then: unknown, now: unknown): string | undefined {
  if (keyOf(then) === key) return keyOf(now);
  let pairs: unknown[][] = [];
  if (Array.isArray(then) && Array.isArray(now)) pairs = then.map((row) => [row, sameRow(row, now)]);
  else if (isData(then) && isData(now)) pairs = Object.keys(then).map((name) => [then[name], now[name]]);
  return pairs.map(([earlier, later]) => inPlaceOf(key, earlier, later)).find(Boolean);
}

/** The key of the file that a published document or a list's item has now, where the last version that had this file had it. */
async function inDocumentOrList(db: Db, { id }: Media): Promise<string | undefined> {
  const { rows } = await sql<{ key: string; words: unknown; data: unknown }>`
    select key, version.words, coalesce(data, fields) as data
    from file_addresses join file_uses using (key)
    join item_versions version on version.id = case when source = 'item_versions' then source_id::integer end
    left join documents on documents.id = document_id and documents.deleted_at is null
      and coalesce(status, 'published') = 'published'
    left join list_items on list_items.id = list_item_id and list_items.deleted_at is null
    where media_id = ${id} and in_field and coalesce(documents.id, list_items.id) is not null
    order by version.id desc limit 1`.execute(db);
  return rows[0] && inPlaceOf(rows[0].key, rows[0].words, rows[0].data);
}

/** The address that a bulletin or a topic had for this file, which now leads to another. */
async function inItem(db: Db, { id }: Media): Promise<string | undefined> {
  const address = await db
    .selectFrom('fileAddresses')
    .select('key')
    .where('firstMediaId', '=', id)
    .where('mediaId', '<>', id)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return address?.key;
}

/** The key of what has taken a file's place. */
export async function findSuccessor(db: Db, media: Media): Promise<string | undefined> {
  return (await inDocumentOrList(db, media)) ?? inItem(db, media);
}
