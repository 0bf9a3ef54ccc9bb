import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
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

async function syncTree(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    const file = await open(join(folder, name));
    await file.sync().finally(() => file.close());
  }
}

/** Made beside its place and then moved in, so that a crash in the first start leaves no half of a database. */
async function createFolder(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true });
  await (await PGlite.create(draft)).close();
  await syncTree(draft);
  await rename(draft, folder);
}

export async function openEngine(folder: string): Promise<Engine> {
  if (!existsSync(folder)) await createFolder(folder);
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
