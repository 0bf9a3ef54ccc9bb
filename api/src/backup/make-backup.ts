import { migrations as known } from '../migrations';
import type { Pool } from '../platform/db/pool';
import { StartError } from '../platform/start-error';
import type { Storage } from '../platform/storage/storage';
import { packArchive, type AddEntry, type Bytes } from './archive';
import { listMigrations } from './describe-database';
import { DATABASE_ENTRY, FILES_FOLDER, FORMAT, HEADER_ENTRY, rowsEntry, type DatabaseEntry } from './format';
import { takeSnapshot, borrowing, type Snapshot } from './snapshot';
import { listStoredKeys } from './stored-keys';

const MOST_SNAPSHOTS = 5;

/** All that a site has stored. */
export interface Stores {
  pool: Pool;
  isEmbedded: boolean;
  storage: Storage;
}

/** The migrations that have run. Refuses a database that this Parkota does not know its way around. */
export async function requireSite(pool: Pool): Promise<string[]> {
  const migrations = await listMigrations(borrowing(pool));
  if (migrations.length === 0) {
    throw new StartError('No site has started in this database; check DATABASE_URL and PARKOTA_DATA.');
  }
  if (migrations.some((name) => !(name in known))) {
    throw new StartError('This database was written by a newer Parkota; upgrade Parkota to open it.');
  }
  return migrations;
}

/** Adds the files that are not yet `copied`, and returns the keys of those that storage does not have. */
async function addFiles(
  add: AddEntry,
  storage: Storage,
  keys: Iterable<string>,
  copied: Set<string>,
): Promise<string[]> {
  const missing = [];
  for (const key of keys) {
    if (copied.has(key)) continue;
    const content = await storage.get(key);
    if (content) {
      await add(FILES_FOLDER + key, content).finally(() => content.destroy());
      copied.add(key);
    } else {
      missing.push(key);
    }
  }
  return missing;
}

async function addDatabase(
  add: AddEntry,
  snapshot: Snapshot,
  files: Pick<DatabaseEntry, 'missingFiles' | 'hasFiles'>,
): Promise<void> {
  const { takenAt, tables, sequences } = snapshot;
  const entry: DatabaseEntry = {
    takenAt: takenAt.toISOString(),
    tables: Object.fromEntries(
      tables.map(({ name, columns, rows }) => [name, { columns: columns.map((one) => one.name), rows }]),
    ),
    sequences,
    ...files,
  };
  await add(DATABASE_ENTRY, JSON.stringify(entry, null, 2));
  for (const table of tables) {
    let batch = 0;
    for await (const lines of snapshot.batches(table)) await add(rowsEntry(table.name, ++batch), lines);
  }
}

interface BackupOptions {
  /** False leaves out the uploads and releases. */
  hasFiles?: boolean;
  onLack?: (missing: string[]) => Promise<void>;
}

/**
 * Storage has no snapshots, but a key's content never changes. So the files are copied first, which is the slow
 * part, then the database is frozen, and then the few files that came in between are added.
 */
export function makeBackup(
  { pool, isEmbedded, storage }: Stores,
  { hasFiles = true, onLack }: BackupOptions = {},
): Bytes {
  return packArchive(async (add) => {
    const migrations = await requireSite(pool);
    await add(HEADER_ENTRY, JSON.stringify({ ...FORMAT, migrations }, null, 2));
    const copied = new Set<string>();
    if (hasFiles) await addFiles(add, storage, await listStoredKeys(borrowing(pool)), copied);

    for (let tries = 0; tries < MOST_SNAPSHOTS; tries++) {
      const snapshot = await takeSnapshot(pool, isEmbedded);
      try {
        if (snapshot.migrations.length !== migrations.length) break;
        if (!hasFiles)
          return await addDatabase(add, snapshot, { missingFiles: [...snapshot.keys], hasFiles });
        const missing = await addFiles(add, storage, snapshot.keys, copied);
        const keysNow = await listStoredKeys(borrowing(pool));
        // A file that was deleted since the snapshot leaves a hole in it, which the next will not have.
        if (!missing.every((key) => keysNow.has(key))) continue;
        await addDatabase(add, snapshot, { missingFiles: missing, hasFiles });
        if (missing.length > 0) await onLack?.(missing);
        return;
      } finally {
        await snapshot.close();
      }
    }
    throw new StartError('The site was being upgraded, or its files kept changing; run the backup again.');
  });
}
