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

/** Node's codes for a certificate that it has no reason to trust. */
const UNTRUSTED = /CERT|UNABLE_TO_VERIFY/;

function adviceOn(message: string, code: string): string {
  if (UNTRUSTED.test(code)) {
    return " Its certificate is checked even with sslmode=require. Download your provider's CA certificate, and end the address with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem; or with ?sslmode=no-verify, to encrypt without checking.";
  }
  if (/no encryption|SSL off|(SSL|TLS).* required|connection is insecure/i.test(message)) {
    return ' If the server takes only TLS, end the address with ?sslmode=verify-full.';
  }
  return message.includes('does not support SSL')
    ? ' Take sslmode out of the address, or turn TLS on in the server.'
    : '';
}

async function openServer(url: string, onError: OnError): Promise<Pool> {
  const pool = openServerPool(url, onError);
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    const { message, code = '' } = asError(asError(error).cause);
    throw new StartError(
      `Could not connect to the database in DATABASE_URL (${message || code}).${adviceOn(message, code)}`,
    );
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
      connect: (priority) => pool.connect(priority),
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
