// A page's PDF that gave way to another in the same field: links to the old one lead to the new.
import { keyOfAddress } from '@parkota/api-contract/rules/uploads';
import { isData } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Media } from './tables';

const keyOf = (value: unknown): string | undefined =>
  isData(value) && typeof value.src === 'string' ? keyOfAddress(value.src) : undefined;

/** Rows may have moved, so one is known by its `_key` and never by its place. */
function sameRow(row: unknown, rows: unknown[]): unknown {
  return isData(row) && row['_key'] && rows.find((other) => isData(other) && other['_key'] === row['_key']);
}

/** The key of what `now` has where `then` had this one. */
function inPlaceOf(key: string, then: unknown, now: unknown): string | undefined {
  if (keyOf(then) === key) return keyOf(now);
  let pairs: unknown[][] = [];
  if (Array.isArray(then) && Array.isArray(now)) pairs = then.map((row) => [row, sameRow(row, now)]);
  else if (isData(then) && isData(now)) pairs = Object.keys(then).map((name) => [then[name], now[name]]);
  return pairs.map(([earlier, later]) => inPlaceOf(key, earlier, later)).find(Boolean);
}

/** The key of the file that a published document has now, where the last version that had this file had it. */
export async function findSuccessor(db: Db, { id }: Media): Promise<string | undefined> {
  const { rows } = await sql<{ key: string; words: unknown; data: unknown }>`
    select key, version.words, data
    from file_addresses join file_uses using (key)
    join item_versions version on version.id = case when source = 'item_versions' then source_id::integer end
    join documents on documents.id = document_id
    where media_id = ${id} and deleted_at is null and coalesce(status, 'published') = 'published'
    order by version.id desc limit 1`.execute(db);
  return rows[0] && inPlaceOf(rows[0].key, rows[0].words, rows[0].data);
}
