import { openPool, startApi, type Api } from '@parkota/api';
import type { Logger } from 'pino';
import { bundledReleases, DATABASE_WORKER, shellScriptBytes } from '../built-files';
import type { Settings } from '../settings/settings';

export async function openApi({ api: config }: Settings, log: Logger): Promise<Api> {
  console.error(config.databaseUrl ? 'Connecting to the database…' : 'Opening the embedded database…');
  const pool = await openPool(config, DATABASE_WORKER, (error) => log.error(`Database: ${String(error)}`));
  return startApi({
    config: { ...config, shellScriptBytes: shellScriptBytes() },
    pool,
    bundledReleases: bundledReleases(),
    log,
    onFirstAccount({ username, generatedPassword }) {
      if (!generatedPassword) return;
      console.log(
        `\nThe admin's login, shown only this once:\n  Username: ${username}\n  Password: ${generatedPassword}\n`,
      );
    },
  });
}
