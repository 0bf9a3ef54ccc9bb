import { join } from 'node:path';
import { asError } from '@parkota/api-contract/rules/errors';
import type { ApiConfig } from '../config';
import { StartError } from '../start-error';
import { createEmbeddedPool } from './embedded/embedded-pool';
import { lockFolder } from './embedded/folder-lock';
import { openThreadedEngine } from './embedded/threaded-engine';
import type { Pool } from './pool';
import { openServerPool } from './server-pool';

type OnError = (error: unknown) => void;

async function openServer(url: string, onError: OnError): Promise<Pool> {
  const pool = openServerPool(url, onError);
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    const { message, code } = asError(asError(error).cause);
    throw new StartError(`Could not connect to the database in DATABASE_URL (${message || code}).`);
  }
}

async function openEmbedded(dataFolder: string, workerFile: string, onError: OnError): Promise<Pool> {
  const lock = await lockFolder(dataFolder);
  try {
    const pool = createEmbeddedPool(
      await openThreadedEngine(join(dataFolder, 'postgres'), workerFile),
      onError,
    );
    return {
      lock,
      connect: (haste) => pool.connect(haste),
      end: () => pool.end().finally(() => lock.release()),
    };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/** The Postgres server in the settings, or else the embedded database. `workerFile` is its built worker. */
export function openPool(config: ApiConfig, workerFile: string, onError: OnError): Promise<Pool> {
  return config.databaseUrl
    ? openServer(config.databaseUrl, onError)
    : openEmbedded(config.dataFolder, workerFile, onError);
}
