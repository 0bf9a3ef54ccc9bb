import { sql } from 'kysely';
import type { Db } from './schema';

/**
 * Brings Postgres's statistics of a table up to date, in turns that are short enough for enquiries to wait for: from
 * a smaller sample than usual, and with a turn of its own for each column that asks for a large one. `table` is
 * written as in SQL.
 */
export async function analyseInSteps(db: Db, table: string): Promise<void> {
  const { rows: groups } = await sql<{ names: string }>`
    select string_agg(quote_ident(attname), ', ') as names from pg_attribute
    where attrelid = ${table}::text::regclass and attnum > 0 and not attisdropped
    group by case when attstattarget > 0 then attnum end
  `.execute(db);
  for (const { names } of groups) {
    await db.transaction().execute(async (transaction) => {
      await sql`set local default_statistics_target = 30`.execute(transaction);
      await sql`analyze ${sql.raw(table)} (${sql.raw(names)})`.execute(transaction);
    });
  }
}
