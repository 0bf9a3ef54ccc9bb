import { sql } from 'kysely';

/** The tables, of every schema, in which some row holds one of these texts. */
export async function tablesHolding(db, texts: string[]) {
  const { rows: tables } = await sql<{ name: string }>`
    select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema')`.execute(db);
  const holding = [];
  for (const { name } of tables) {
    const patterns = texts.map((text) => `%${text}%`);
    const { rows } =
      await sql`select 1 from ${sql.raw(name)} t where t::text ilike any(${patterns}::text[])`.execute(db);
    if (rows.length > 0) holding.push(name);
  }
  return holding;
}
