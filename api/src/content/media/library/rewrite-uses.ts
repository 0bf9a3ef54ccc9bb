import { isDeepStrictEqual } from 'node:util';
import { keyOfAddress } from '@parkota/api-contract/rules/uploads';
import { isData, type Data } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { recordSettingsEdit } from '../../site/settings';
import type { Media } from '../tables';

/** What to change in the content that uses a file. */
export interface Rewrite {
  /** A form that is open would undo it, so each row that changes gets its next version. */
  isEdit?: boolean;
  /** For the file as JSON holds it: `{src, alt, width, …}` or `{src, name}`. */
  value(held: Data): Data;
  /** For any text, which may be Markdown or a link. `keys` are those of all the file's addresses. */
  text(held: string, keys: Set<string>): string;
  /** For a column that refers to the file, such as `thumbnail_id`. It gives the columns to set. */
  columns(field: string, row: Data): Data;
}

/** The columns that refer to `media`, less their `_id`. */
const FIELDS = ['thumbnail', 'pdf', 'media'];

/** Changes each row that uses a file, drafts and the bin too. Earlier versions stay as they were written. */
export async function rewriteUses(transaction: Db, media: Media, rewrite: Rewrite): Promise<void> {
  const uses = await transaction
    .selectFrom('fileAddresses')
    .innerJoin('fileUses', 'fileUses.key', 'fileAddresses.key')
    .select(['source', 'sourceId', 'fileUses.key'])
    .where('mediaId', '=', media.id)
    .where('field', 'is', null)
    .where('source', '<>', 'item_versions')
    // A link follows a field only if that field has the file first.
    .orderBy('inField', 'desc')
    .execute();
  const keys = new Set(uses.map(({ key }) => key));

  function walk(value: unknown): unknown {
    if (typeof value === 'string') return rewrite.text(value, keys);
    if (Array.isArray(value)) return value.map(walk);
    if (!isData(value)) return value;
    if (typeof value.src === 'string' && keys.has(keyOfAddress(value.src) ?? '')) return rewrite.value(value);
    return walkFields(value);
  }
  const walkFields = (data: Data): Data =>
    Object.fromEntries(Object.entries(data).map(([name, value]) => [name, walk(value)]));

  for (const { source, sourceId } of uses) {
    const table = sql.table(source);
    const isIt = sql`${sql.ref(source === 'site_settings' ? 'name' : 'id')} = ${sourceId}`;
    const { rows } = await sql<{ row: Data }>`
      select to_jsonb(item) as row from ${table} item where ${isIt} for update`.execute(transaction);
    const row = rows[0]?.row ?? {};
    const next = walkFields(row);
    for (const field of FIELDS) {
      if (row[`${field}_id`] === media.id) Object.assign(next, rewrite.columns(field, row));
    }
    const changed = Object.keys(row).filter((column) => !isDeepStrictEqual(row[column], next[column]));
    if (changed.length === 0) continue;
    if (rewrite.isEdit && typeof row.version === 'number') {
      next.version = row.version + 1;
      changed.push('version');
    }
    const columns = sql.join(changed.map((column) => sql.id(column)));
    await sql`
      update ${table} set (${columns}) =
        (select ${columns} from jsonb_populate_record(null::${table}, ${JSON.stringify(next)}::jsonb))
      where ${isIt}`.execute(transaction);
    if (rewrite.isEdit && source === 'site_settings') await recordSettingsEdit(transaction);
  }
}
