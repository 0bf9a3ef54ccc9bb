import type { Item, ItemVersion, ItemWords } from '@parkota/api-contract';
import { VERSIONS_KEPT } from '@parkota/api-contract/rules/publishing';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Kind } from './kind';

export async function recordVersion(db: Db, kind: Kind, item: Item, savedBy: string | null): Promise<void> {
  const { id, version } = item;
  await db
    .insertInto('itemVersions')
    .values({ [kind.versionColumn]: id, version, savedBy, words: JSON.stringify(kind.wordsOf(item)) })
    .execute();
  if (version <= VERSIONS_KEPT) return;
  await db
    .deleteFrom('itemVersions')
    .where(kind.versionColumn, '=', id)
    .where('version', '<=', version - VERSIONS_KEPT)
    .execute();
}

export async function listVersions(db: Db, kind: Kind, id: number): Promise<ItemVersion[]> {
  const rows = await db
    .selectFrom('itemVersions')
    .select(['version', 'savedBy', 'savedAt', sql<string>`words ->> 'title'`.as('title')])
    .where(kind.versionColumn, '=', id)
    .orderBy('version', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, savedAt: row.savedAt.toISOString() }));
}

export async function readVersionWords(db: Db, kind: Kind, id: number, version: number): Promise<ItemWords> {
  const row = await db
    .selectFrom('itemVersions')
    .select('words')
    .where(kind.versionColumn, '=', id)
    .where('version', '=', version)
    .executeTakeFirst();
  if (!row) throw new HttpError(404, `There is no such version. The last ${VERSIONS_KEPT} are kept.`);
  return row.words;
}
