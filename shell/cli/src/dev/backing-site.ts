import { siteSnapshot } from '@parkota/api-contract';
import { remoteLink, type ApiLink } from '@parkota/shell-server';
import type { Logger } from 'pino';
import { CommandError } from '../command-error';
import { inProcessLink } from '../serve/in-process-link';
import { openApi } from '../serve/open-api';
import type { Settings } from '../settings/settings';

/** Where `parkota dev` gets its content, and the sections that it does not watch. */
export interface BackingSite {
  link: ApiLink;
  close?(): Promise<void>;
}

export async function remoteSite(origin: string): Promise<BackingSite> {
  try {
    const response = await fetch(`${origin}/api/site`, { signal: AbortSignal.timeout(15_000) });
    siteSnapshot.parse(await response.json());
  } catch {
    throw new CommandError(
      `No Parkota site answers at ${origin}. Check PARKOTA_URL, or the address after --against.`,
    );
  }
  console.error(`Content comes from ${origin}. Forms and the admin write to that site too.`);
  return { link: remoteLink(origin) };
}

export async function localSite(settings: Settings, log: Logger): Promise<BackingSite> {
  const api = await openApi(settings, log);
  return { link: inProcessLink(api), close: () => api.close() };
}
