import { setTimeout as sleep } from 'node:timers/promises';
import type { DeployAnswer } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import { DATABASE_WORKER } from '../built-files';
import { CommandError } from '../command-error';
import { connect, remoteCommand, type RemoteOptions } from '../remote/remote';
import { sectionArgument } from '../remote/section-argument';
import { liveWords } from '../remote/format-output';
import { readSettings, readVariables } from '../settings/settings';

/** Shells ask the API what is live once a second. */
const SHELLS_FOLLOW_MS = 1500;

/** Without a token, the site whose data is here, unless another is named. */
function isForSiteHere(options: RemoteOptions): boolean {
  const { PARKOTA_TOKEN, PARKOTA_URL } = readVariables();
  if (options.token ?? PARKOTA_TOKEN) return false;
  const named = options.url ?? PARKOTA_URL;
  const { port, api } = readSettings();
  const own = [api.siteUrl, api.adminUrl, `http://localhost:${port}`, `http://127.0.0.1:${port}`];
  return !named || own.includes(URL.parse(named)?.origin ?? '');
}

async function rollBackHere(section: string, options: RemoteOptions): Promise<void> {
  const { operateSite } = await import('@parkota/api');
  const { api: config } = readSettings();
  const version = await operateSite({ config, workerFile: DATABASE_WORKER }, (site) =>
    site.rollBack(section),
  ).catch((error: unknown) => {
    throw new CommandError(
      `${asError(error).message}\nFor a site that runs elsewhere, set PARKOTA_URL and PARKOTA_TOKEN.`,
    );
  });
  await sleep(SHELLS_FOLLOW_MS);
  console.log(
    options.json
      ? JSON.stringify({ section, version })
      : liveWords({ section, version, changed: true }, config.siteUrl),
  );
}

async function rollBack(section: string, options: RemoteOptions): Promise<void> {
  if (isForSiteHere(options)) return rollBackHere(section, options);
  const remote = connect(options);
  const answer = await remote.call<DeployAnswer>(`/_parkota/releases/${section}/rollback`, { body: {} });
  remote.report({ section, version: answer.version }, liveWords(answer, remote.url));
}

export const rollbackCommand = remoteCommand('rollback')
  .description(
    'end a trial, or else go back to the release that was live before; on the server itself, with no token',
  )
  .addArgument(sectionArgument())
  .action(rollBack);
