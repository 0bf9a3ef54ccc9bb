import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { TYPE_PARSERS, type SqlResult } from '../pool';
import { SyncedFs } from './synced-fs';

/** One session of an embedded Postgres. It runs one statement at a time. */
export interface Engine {
  query(sql: string, params: readonly unknown[]): Promise<SqlResult>;
  close(): Promise<void>;
}

// `-F` turns syncing off, and the default method, fdatasync, never reaches the file system.
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  '-c',
  'wal_sync_method=fsync',
  // Half of the usual, which an import would fill. The system's own cache holds the rest, and gives it back.
  '-c',
  'shared_buffers=64MB',
];

// V8's second, optimising compiler would spend seconds and 60 MB on Postgres after every start. Only a long scan of a
// table is faster for it. The first flag implies the others only on a command line.
const ONE_COMPILER = '--liftoff-only --no-wasm-tier-up --no-wasm-dynamic-tiering';

/** Creates the database if the folder has none. */
export async function openEngine(folder: string): Promise<Engine> {
  setFlagsFromString(ONE_COMPILER);
  const pglite = await PGlite.create({
    fs: new SyncedFs(folder),
    startParams: START_PARAMS,
    extensions: { pg_trgm },
    parsers: TYPE_PARSERS,
  });

  return {
    async query(sql, params) {
      const result =
        params.length > 0 ? await pglite.query(sql, [...params]) : (await pglite.exec(sql)).at(-1);
      // Kysely reports a row count only for a command that writes; for any other the count here is 0.
      return { rows: result?.rows ?? [], rowCount: result?.affectedRows ?? 0, command: 'UPDATE' };
    },
    close: () => pglite.close(),
  };
}
