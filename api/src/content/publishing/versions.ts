import type { ItemVersion, ItemWords } from '@parkota/api-contract';
import { VERSIONS_KEPT } from '@parkota/api-contract/rules/publishing';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Versioned } from './kind';

/** Of two saves of the same version exactly one is taken, provided that the caller has locked what it read. */
export function refuseStaleSave(
  { noun, isPlural }: Versioned,
  stored: { version: number; deletedAt?: Date | null },
  edited: number | undefined,
): void {
  if (stored.deletedAt) throw new HttpError(404, `This ${noun} is in the bin. Restore it, then save again.`);
  if (edited === undefined || edited === stored.version) return;
  const [these, them] = isPlural ? ['these', 'them'] : ['this', 'it'];
  throw new HttpError(409, `Someone else has saved ${these} ${noun} since you opened ${them}.`);
}

/** `words` is JSON. A version that is recorded already stays as it is. */
export async function recordVersion(
  db: Db,
  { versionColumn }: Versioned,
  { id, version }: { id: number; version: number },
  words: string,
  savedBy: string | null,
): Promise<void> {
  await db
    .insertInto('itemVersions')
    .values({ [versionColumn]: id, version, savedBy, words })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (version <= VERSIONS_KEPT) return;
  const tooOld = db
    .selectFrom('itemVersions')
    .select('id')
    .where(versionColumn, '=', id)
    .orderBy('version', 'desc')
    .offset(VERSIONS_KEPT);
  await db.deleteFrom('itemVersions').where('id', 'in', tooOld).execute();
}

export async function listVersions(db: Db, kind: Versioned, id: number): Promise<ItemVersion[]> {
  const rows = await db
    .selectFrom('itemVersions')
    .select(['version', 'savedBy', 'savedAt', sql<string>`coalesce(words ->> 'title', '')`.as('title')])
    .where(kind.versionColumn, '=', id)
    .orderBy('version', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, savedAt: row.savedAt.toISOString() }));
}

export async function readVersionWords(
  db: Db,
  kind: Versioned,
  id: number,
  version: number,
): Promise<ItemWords> {
  const row = await db
    .selectFrom('itemVersions')
    .select('words')
    .where(kind.versionColumn, '=', id)
    .where('version', '=', version)
    .executeTakeFirst();
  if (!row) throw new HttpError(404, `There is no such version. The last ${VERSIONS_KEPT} are kept.`);
  return row.words;
}
