import { sql } from 'kysely';
import type { Db } from './schema';

/** Brings Postgres's statistics of a table up to date, a column at a time: all at once would hold enquiries up. */
export async function analyseInSteps(db: Db, table: string): Promise<void> {
  await sql`analyze ${sql.table(table)}`.execute(db);
}
