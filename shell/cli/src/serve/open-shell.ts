import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  isSecretRefused,
  remoteLink,
  startShell,
  withShellSecret,
  WRONG_SECRET,
  type ApiLink,
  type Shell,
} from '@parkota/shell-server';
import type { Logger } from 'pino';
import { APP_FOLDER, bundledReleases, RENDER_WORKER } from '../built-files';
import { CommandError } from '../command-error';
import type { Settings } from '../settings/settings';
import type { ServingSettings } from './shell-secret';

const WAIT_FOR_API_SECONDS = 60;

const cacheFolderOf = ({ api }: Settings): string => join(api.dataFolder, 'cache');

export function openShell(api: ApiLink, settings: Settings, log: Logger): Promise<Shell> {
  const { trustProxy } = settings.api;
  return startShell({
    api,
    appFolder: APP_FOLDER,
    workerFile: RENDER_WORKER,
    bundledReleases: bundledReleases(),
    cacheFolder: cacheFolderOf(settings),
    trustProxy,
    log,
  });
}

async function waitForApi(link: ApiLink, apiUrl: string, stopped: Promise<void>): Promise<void> {
  const givenUp = Promise.race([stopped, sleep(WAIT_FOR_API_SECONDS * 1000, undefined, { ref: false })]).then(
    () => 'given up',
  );
  for (let tries = 0; ; tries++) {
    const asking = link.call('/readyz').then(
      ({ ok }) => ok,
      () => false,
    );
    const outcome = await Promise.race([givenUp, asking]);
    if (outcome === true) return;
    if (outcome === 'given up')
      throw new CommandError(`The API at ${apiUrl} did not answer; start it, or mend API_URL.`);
    if (tries === 0) console.error(`Waiting for the API at ${apiUrl}…`);
    await sleep(500);
  }
}

/** A shell that has served before starts from what it kept. A new one has nothing to serve until the API answers. */
export async function reachApi(settings: ServingSettings, stopped: Promise<void>): Promise<ApiLink> {
  const { apiUrl } = settings;
  if (!apiUrl)
    throw new CommandError(
      'A shell that runs apart needs the setting API_URL, such as http://127.0.0.1:3001.',
    );
  const link = withShellSecret(remoteLink(apiUrl), settings.api.shellSecret);
  if (!existsSync(join(cacheFolderOf(settings), 'site.json'))) await waitForApi(link, apiUrl, stopped);
  if (await isSecretRefused(link)) throw new CommandError(WRONG_SECRET);
  return link;
}
