import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { SEARCH_RANKING } from '../content/search/finding/rank-sql';
import { SEARCH_STORING } from '../content/search/indexing/store-sql';
import { BOOKING_RULES } from '../desk/demos/rules-sql';
import { MATCHING_RULES } from '../leads/intake/matching-sql';
import { NAME_RULES } from '../leads/intake/names-sql';
import { INTAKE_RULES } from '../leads/intake/rules-sql';
import { STATE_RULES } from '../leads/state/state-sql';
import { SUMMARY_RULES } from '../leads/summary-sql';
import { BOOKING_STATE_RULES } from '../messages/demos/booking-sql';
import type { Db } from '../platform/db/schema';
import { ROUTINES_VERSION } from './routines-version';

/** SQL functions that hold no data and that no index uses. Edit them in place, and then run `npm run schema`. */
const ROUTINES: string[] = [
  NAME_RULES,
  MATCHING_RULES,
  STATE_RULES,
  SUMMARY_RULES,
  INTAKE_RULES,
  BOOKING_STATE_RULES,
  BOOKING_RULES,
  SEARCH_STORING,
  SEARCH_RANKING,
];

export function digestOfRoutines(): string {
  return createHash('sha256').update(ROUTINES.join('')).digest('hex').slice(0, 16);
}

async function installedVersion(db: Db): Promise<number> {
  const found = await sql`select 1 where to_regprocedure('routines_version()') is not null`.execute(db);
  if (found.rows.length === 0) return 0;
  const { rows } = await sql<{ version: number }>`select routines_version() as version`.execute(db);
  return rows[0]?.version ?? 0;
}

/**
 * Leaves newer ones in place, so that an older replica that restarts changes nothing. The version is a function
 * and not a row: a backup holds only rows, so a restored database never reports routines that it does not have.
 */
export async function installRoutines(db: Db): Promise<void> {
  if ((await installedVersion(db)) > ROUTINES_VERSION.number) return;
  const version = `
    create or replace function routines_version() returns integer language sql as 'select ${ROUTINES_VERSION.number}';
  `;
  // Sent as one, so they are committed together.
  await sql.raw([...ROUTINES, version].join('')).execute(db);
}
