// The embedded database has one connection, so no transaction may stay open while a backup is written. A cursor
// that is declared `with hold` keeps its rows past the commit, on disk, and enquiries get a turn between fetches.
// On a server the transaction stays open instead, which is all that a pooler keeps on one session.
import { randomBytes } from 'node:crypto';
import type { Pool } from '../platform/db/pool';
import {
  listMigrations,
  listTables,
  quote,
  readSequences,
  select,
  travelsAsText,
  type Session,
  type Table,
} from './describe-database';
import { listStoredKeys } from './stored-keys';

const BATCH_BYTES = 256 * 1024;
/** Visitors are promised that these are deleted when the day is over, so a backup has them empty. */
const OF_TODAY_ALONE = new Set(['visit_salts', 'visit_marks']);

// Rows become JSON here and not in the cursor, which keeps that work out of the one long turn.
const NEXT_BATCH = `
  create or replace function pg_temp.next_batch(source refcursor) returns text language plpgsql as $$
  declare item record; line text; lines text[] := '{}'; bytes integer := 0;
  begin
    while bytes < ${BATCH_BYTES} loop
      fetch source into item;
      exit when not found;
      line := row_to_json(item)::text || E'\\n';
      lines := array_append(lines, line);
      bytes := bytes + octet_length(line);
    end loop;
    return array_to_string(lines, '');
  end $$`;

/** The whole database as it was at one moment. */
export interface Snapshot {
  takenAt: Date;
  migrations: string[];
  tables: (Table & { rows: number })[];
  sequences: Record<string, string>;
  keys: Set<string>;
  /** A table's rows as lines of JSON, some at a time. They can be read once. */
  batches(table: Table): AsyncIterable<string>;
  close(): Promise<void>;
}

/** Borrows a connection for each statement. */
export function borrowing(pool: Pool): Session {
  return {
    async query(sql, params) {
      const connection = await pool.connect('low');
      return connection.query(sql, params).finally(() => connection.release());
    },
  };
}

/** `isEmbedded` says that the pool has one session, so that a cursor is still there at the next turn. */
export async function takeSnapshot(pool: Pool, isEmbedded: boolean): Promise<Snapshot> {
  const prefix = randomBytes(3).toString('hex');
  const cursors = new Map<string, string>();
  const connection = await pool.connect();

  async function freeze(table: Table): Promise<Table & { rows: number }> {
    const cursor = `backup_${prefix}_${cursors.size}`;
    const columns = table.columns.map(
      (column) => quote(column.name) + (travelsAsText(column) ? '::text' : ''),
    );
    cursors.set(table.name, cursor);
    const from = `from ${quote(table.name)} ${OF_TODAY_ALONE.has(table.name) ? 'where false' : ''}`;
    await connection.query(
      `declare ${cursor} no scroll cursor ${isEmbedded ? 'with hold' : ''} for select ${columns.join()} ${from}`,
    );
    const [counted] = await select<{ count: number }>(connection, `select count(*) ${from}`);
    return { ...table, rows: counted?.count ?? 0 };
  }

  try {
    await connection.query(
      'begin isolation level repeatable read; set local idle_in_transaction_session_timeout = 0',
    );
    await connection.query(NEXT_BATCH);
    const takenAt = new Date();
    const migrations = await listMigrations(connection);
    const tables = [];
    for (const table of await listTables(connection)) tables.push(await freeze(table));
    const keys = await listStoredKeys(connection);
    const sequences = await readSequences(connection);

    if (isEmbedded) {
      await connection.query('commit');
      connection.release();
    }
    const session = isEmbedded ? borrowing(pool) : connection;
    return {
      takenAt,
      migrations,
      tables,
      sequences,
      keys,
      async *batches({ name }) {
        for (;;) {
          const [next] = await select<{ lines: string }>(
            session,
            `select pg_temp.next_batch('${cursors.get(name)}') as lines`,
          );
          if (!next?.lines) return;
          yield next.lines;
        }
      },
      async close() {
        if (isEmbedded) for (const cursor of cursors.values()) await session.query(`close ${cursor}`);
        else await connection.query('rollback').finally(() => connection.release());
      },
    };
  } catch (error) {
    await connection.query('rollback').catch(() => {});
    connection.release();
    throw error;
  }
}
