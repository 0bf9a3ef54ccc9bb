import { siteSnapshot } from '@parkota/api-contract';
import { remoteLink, type ApiLink } from '@parkota/shell-server';
import type { Logger } from 'pino';
import { CommandError } from '../command-error';
import { inProcessLink } from '../serve/in-process-link';
import { openApi } from '../serve/open-api';
import { withSecretSet } from '../serve/shell-secret';
import type { Settings } from '../settings/settings';

/** Where `parkota dev` gets its content, and the sections that it does not watch. */
export interface BackingSite {
  link: ApiLink;
  /** Of a site that runs elsewhere. It keeps its sections' server code, and draws their pages itself. */
  origin?: string;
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
  console.error(
    `Content and the other sections' pages come from ${origin}. Forms and the admin write to that site too.`,
  );
  const link = remoteLink(origin);
  // What takes the shell's secret is not to be had from there.
  const call: ApiLink['call'] = async (path, options) =>
    options?.asShell ? new Response(null, { status: 404 }) : link.call(path, options);
  return { link: { ...link, call }, origin };
}

export async function localSite(settings: Settings, log: Logger): Promise<BackingSite> {
  const serving = withSecretSet(settings, { isApart: false });
  const api = await openApi(serving, log);
  return { link: inProcessLink(api, serving.api.shellSecret), close: () => api.close() };
}
