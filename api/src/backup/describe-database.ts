// What the database says of itself, so that a new table is backed up without a line being added here.
import pg from 'pg';
import type { Connection } from '../platform/db/pool';

export type Session = Pick<Connection, 'query'>;

export interface Column {
  name: string;
  type: string;
}

export interface Table {
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: Column[];
}

export const quote: (name: string) => string = pg.escapeIdentifier;

export async function select<Row>(session: Session, sql: string, params?: unknown[]): Promise<Row[]> {
  const rows: Row[] = Object((await session.query(sql, params)).rows);
  return rows;
}

/** A JSON column travels as its text, which keeps JSON's null apart from SQL's. */
export function travelsAsText({ type }: Column): boolean {
  return /^jsonb?(\[\])?$/.test(type);
}

/** The site's own tables. The migrator's are made by migrating. */
export function listTables(session: Session): Promise<Table[]> {
  return select(
    session,
    `select relname as name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
     from pg_class join pg_attribute on attrelid = pg_class.oid
     where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname not like 'kysely\\_%'
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by relname order by relname`,
  );
}

export async function readSequences(session: Session): Promise<Record<string, string>> {
  const rows = await select<{ name: string; value: string }>(
    session,
    `select sequencename as name, last_value::text as value from pg_sequences
     where schemaname = current_schema() and last_value is not null order by 1`,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export function listForeignKeys(
  session: Session,
): Promise<{ table: string; name: string; definition: string }[]> {
  return select(
    session,
    `select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
     from pg_constraint join pg_class on pg_class.oid = conrelid
     where contype = 'f' and connamespace = current_schema()::regnamespace order by pg_constraint.oid`,
  );
}

/** In the order in which they ran. None in a database that no site has started in. */
export async function listMigrations(session: Session): Promise<string[]> {
  const found = await select(session, `select 1 where to_regclass('kysely_migration') is not null`);
  if (found.length === 0) return [];
  const rows = await select<{ name: string }>(session, 'select name from kysely_migration');
  return rows.map(({ name }) => name).toSorted();
}
