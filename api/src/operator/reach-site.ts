import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Bytes } from '../backup/archive';
import type { Contents } from '../backup/check-backup';
import { restoreBackup, siteHasData, type RestoreOptions } from '../backup/restore-backup';
import type { ApiConfig } from '../platform/config';
import { callHolder } from '../platform/db/embedded/folder-lock';
import { openPool } from '../platform/db/open-pool';
import type { Pool } from '../platform/db/pool';
import { StartError } from '../platform/start-error';
import { openStorage } from '../platform/storage/open-storage';
import { createOperator, type Operator } from './operator';
import { callOver } from './over-socket';

export interface SitePlace {
  config: ApiConfig;
  /** The embedded database's built worker. */
  workerFile: string;
}

async function withPool<Result>(
  { config, workerFile }: SitePlace,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  // A fault of an idle connection shows again in the next query, if it matters.
  const pool = await openPool(config, workerFile, () => {});
  return work(pool).finally(() => pool.end());
}

/** Opening must neither create a database, nor (under sudo) leave files in it that the site could not write. */
function requireOwnDatabase(dataFolder: string): void {
  const folder = statSync(join(dataFolder, 'postgres'), { throwIfNoEntry: false });
  if (!folder) throw new StartError(`There is no site in ${dataFolder}; set PARKOTA_DATA or DATABASE_URL.`);
  if (folder.uid !== process.getuid?.()) {
    throw new StartError(`The data folder ${dataFolder} is another user's; run this as that user.`);
  }
}

/** Goes through the process that has the embedded database open, if one has, and otherwise opens the database. */
export async function operateSite<Result>(
  place: SitePlace,
  work: (operator: Operator) => Promise<Result>,
): Promise<Result> {
  const { config } = place;
  if (!config.databaseUrl) {
    const socket = await callHolder(config.dataFolder);
    if (socket) return work(callOver(socket)).finally(() => socket.destroy());
    requireOwnDatabase(config.dataFolder);
  }
  return withPool(place, (pool) => work(createOperator(config, pool)));
}

export async function restoreSite(
  place: SitePlace,
  archive: Bytes,
  contents: Contents,
  options: RestoreOptions,
): Promise<void> {
  const { config } = place;
  const running = config.databaseUrl ? undefined : await callHolder(config.dataFolder);
  running?.destroy();
  if (running) throw siteHasData();
  await withPool(place, (pool) =>
    restoreBackup({ pool, storage: openStorage(config) }, archive, contents, options),
  );
}
