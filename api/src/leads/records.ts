import { sql, type RawBuilder } from 'kysely';

type Table = 'leads' | 'enquiries';

function inSqlNames(row: object): object {
  return Object.fromEntries(
    Object.entries(row).map(([name, value]) => [name.replace(/[A-Z]/g, '_$&').toLowerCase(), value]),
  );
}

/** A value of a table's row type. A column that `row` lacks is null, whatever its default. */
export function recordOf(table: Table, row: object): RawBuilder<unknown> {
  return sql`jsonb_populate_record(null::${sql.table(table)}, ${JSON.stringify(inSqlNames(row))}::text::jsonb)`;
}

/** Rows of a table from one parameter, which is several times quicker than a parameter for each value. */
export function recordsOf(table: Table, rows: object[]): RawBuilder<unknown> {
  return sql`jsonb_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows.map(inSqlNames))}::text::jsonb)`;
}
