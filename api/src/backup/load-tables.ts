import { StartError } from '../platform/start-error';
import {
  listForeignKeys,
  listTables,
  quote,
  travelsAsText,
  type Session,
  type Table,
} from './describe-database';
import type { DatabaseEntry } from './format';

export type InsertRows = (table: string, lines: string[]) => Promise<void>;

function insertInto({ name, columns }: Table): string {
  const names = columns.map((column) => quote(column.name));
  const values = columns.map((column) => `${quote(column.name)}::${column.type}`);
  const types = columns.map(
    (column) => `${quote(column.name)} ${travelsAsText(column) ? 'text' : column.type}`,
  );
  return `
    insert into ${quote(name)} (${names.join()}) overriding system value
    select ${values.join()} from json_to_recordset($1::text::json) as given (${types.join()})`;
}

function requireSameShape(tables: Table[], { tables: stored }: DatabaseEntry): void {
  const ours = tables.flatMap(({ name, columns }) => columns.map((column) => `${name}.${column.name}`));
  const theirs = Object.entries(stored).flatMap(([name, { columns }]) =>
    columns.map((one) => `${name}.${one}`),
  );
  const odd = theirs.find((one) => !ours.includes(one)) ?? ours.find((one) => !theirs.includes(one));
  if (odd) {
    throw new StartError(
      `This backup's tables differ from this Parkota's (at ${odd}); restore it with the Parkota that made it.`,
    );
  }
}

/**
 * Makes every table hold exactly the rows that `fill` inserts; call it in a transaction. What migrations seeded
 * is cleared and triggers rest, because the backup already holds all that they wrote. Foreign keys are put back
 * and checked at the end, so tables may come in any order and refer to each other in circles.
 */
export async function loadTables(
  session: Session,
  database: DatabaseEntry,
  fill: (insert: InsertRows) => Promise<void>,
): Promise<void> {
  const tables = await listTables(session);
  requireSameShape(tables, database);
  const inserts = new Map(tables.map((table) => [table.name, insertInto(table)]));
  const names = tables.map(({ name }) => quote(name));
  const foreignKeys = await listForeignKeys(session);

  for (const { table, name } of foreignKeys) {
    await session.query(`alter table ${quote(table)} drop constraint ${quote(name)}`);
  }
  for (const name of names) await session.query(`alter table ${name} disable trigger user`);
  await session.query(`truncate ${names.join()} restart identity`);

  await fill(async (table, lines) => {
    const insert = inserts.get(table);
    if (!insert) throw new Error(`There is no table ${table}.`);
    await session.query(insert, [`[${lines.join()}]`]);
  });

  for (const name of names) await session.query(`analyze ${name}; alter table ${name} enable trigger user`);
  for (const { table, name, definition } of foreignKeys) {
    await session.query(`alter table ${quote(table)} add constraint ${quote(name)} ${definition}`);
  }
  for (const [name, value] of Object.entries(database.sequences)) {
    await session.query('select setval($1::text::regclass, $2::text::bigint)', [quote(name), value]);
  }
}
