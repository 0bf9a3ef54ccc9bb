import { Readable } from 'node:stream';
import { doubtQueuedMessages } from '../messages/whatsapp/after-restore';
import { recordAudit } from '../platform/audit/audit';
import { createDb } from '../platform/db/database';
import { migrate } from '../migrations/migrate';
import type { Connection, Pool } from '../platform/db/pool';
import { beginWithStartLock } from '../platform/db/start-lock';
import { holdSending, releaseSending } from '../platform/jobs/sending-hold';
import { StartError } from '../platform/start-error';
import { skip, unpackArchive, type Bytes } from './archive';
import { listTables } from './describe-database';
import { linesOf, tableOf, type Contents } from './check-backup';
import { FILES_FOLDER, TABLES_FOLDER } from './format';
import { loadTables } from './load-tables';
import type { Stores } from './make-backup';
import { listStoredKeys } from './stored-keys';

export interface RestoreOptions {
  /** Otherwise it may be a rehearsal, and sends nothing until its owner confirms that it is the live site. */
  isLive: boolean;
}

export function siteHasData(): StartError {
  return new StartError(
    'This site already has data, so nothing was restored; set PARKOTA_DATA to a new folder, or DATABASE_URL to an empty database.',
  );
}

/** Keeps Kysely inside an open transaction. After a failure Postgres refuses all else, so only the first is told. */
function poolOf(connection: Connection): Pool {
  let failure: unknown;
  const query: Connection['query'] = (sql, params) =>
    connection.query(sql, params).catch((error: unknown) => Promise.reject((failure ??= error)));
  return { connect: async () => ({ query, release() {} }), end: async () => {} };
}

/**
 * Restores a backup that `checkBackup` has passed. It is one transaction, from the first table that is created:
 * after a failure or a crash the database is as empty as before, and the next run writes the same files again.
 */
export async function restoreBackup(
  { pool, storage }: Pick<Stores, 'pool' | 'storage'>,
  archive: Bytes,
  contents: Contents,
  { isLive }: RestoreOptions,
): Promise<void> {
  const connection = await pool.connect();
  const db = createDb(poolOf(connection));
  try {
    await beginWithStartLock(connection);
    if ((await listTables(connection)).length > 0) throw siteHasData();

    await migrate(db, { upTo: contents.migrations.at(-1), inTransaction: true });
    await loadTables(connection, contents, (insert) =>
      unpackArchive(archive, async (name, content) => {
        if (name.startsWith(TABLES_FOLDER)) return insert(tableOf(name), await linesOf(content));
        if (!name.startsWith(FILES_FOLDER)) return skip(content);
        return storage.put(name.slice(FILES_FOLDER.length), Readable.from(content, { objectMode: false }));
      }),
    );
    await migrate(db, { inTransaction: true });

    // These were deleted while the backup was being made.
    const named = await listStoredKeys(connection);
    for (const key of contents.files) if (!named.has(key)) await storage.remove(key);

    // A nightly backup holds itself as under way.
    await db.deleteFrom('backups').where('state', '=', 'running').execute();
    await db.updateTable('backups').set({ isOwn: false }).execute();
    await db.updateTable('jobs').set({ heldUntil: null }).execute();
    await doubtQueuedMessages(db);
    await (isLive ? releaseSending(db) : holdSending(db));

    // No cache may take a page of the old site for one of this.
    await connection.query('update content_version set version = gen_random_uuid()');
    await recordAudit(db, null, 'restored-backup', `Taken at ${contents.takenAt}`);
    await connection.query('commit');
  } catch (error) {
    await connection.query('rollback').catch(() => {});
    throw error;
  } finally {
    connection.release();
  }
}
