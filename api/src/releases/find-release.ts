import type { ReleaseName } from '@parkota/api-contract';
import type { Selectable } from 'kysely';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import type { ReleaseTables } from './tables';

const COLUMNS = ['manifest', 'createdBy', 'isBundled', 'isTrusted', 'healedAt'] as const;

type Found = Pick<Selectable<ReleaseTables['releases']>, (typeof COLUMNS)[number]>;

export async function findRelease(db: Db, { section, version }: ReleaseName): Promise<Found> {
  const release = await db
    .selectFrom('releases')
    .select(COLUMNS)
    .where((eb) => eb.and({ section, version }))
    .executeTakeFirst();
  if (!release) throw new HttpError(404, `The section "${section}" has no release ${version}.`);
  return release;
}
