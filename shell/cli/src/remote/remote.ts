import { ApiError, callApi, type CallOptions } from '@parkota/api-contract/client';
import { Command } from 'commander';
import { CommandError } from '../command-error';
import { readVariables } from '../settings/settings';
import { adviceOn } from './review';

const TIMEOUT_MS = 5 * 60_000;

export interface RemoteOptions {
  url?: string;
  token?: string;
  json?: boolean;
}

/** A running site, as one holder of a token sees it. */
export interface Remote {
  url: string;
  call<Answer>(path: string, options?: CallOptions): Promise<Answer>;
  /** Prints a command's result: as JSON if that was asked for, and otherwise in words. */
  report(result: unknown, words: string): void;
}

/** A command that talks to a running site. */
export function remoteCommand(name: string): Command {
  return new Command(name)
    .option(
      '--url <url>',
      'the site (default: PARKOTA_URL, or else the one that `parkota start` serves here)',
    )
    .option('--token <token>', "a deploy token, or the owner's login token (default: PARKOTA_TOKEN)")
    .option('--json', 'print only JSON on standard output');
}

export function originOf(address: string): string {
  const url = URL.parse(address);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin;
  throw new CommandError(`"${address}" is not a site's address; give one such as https://example.com.`);
}

function explain(error: unknown, url: string): string {
  if (!(error instanceof ApiError))
    return `${url} does not answer as a Parkota site does. Check the address.`;
  if (error.status === 0)
    return `Cannot reach ${url}. Check that it is running, or set PARKOTA_URL or --url.`;
  if (error.status === 401)
    return `${error.message}\nThe owner can create a deploy token at ${url}/admin/releases.`;
  return error.status === 404 || error.status >= 500
    ? `${error.message} (${url} answered ${error.status})`
    : [error.message, ...adviceOn(error.fields)].join('\n');
}

export function connect(options: RemoteOptions): Remote {
  const { PARKOTA_URL, PARKOTA_TOKEN, PORT = '3000' } = readVariables();
  const url = originOf(options.url ?? PARKOTA_URL ?? `http://localhost:${PORT}`);
  const token = (options.token ?? PARKOTA_TOKEN)?.trim();
  if (!token || !/^[\w.-]+$/.test(token)) {
    throw new CommandError(
      `Set PARKOTA_TOKEN or --token to a deploy token. The owner can create one at ${url}/admin/releases.`,
    );
  }
  return {
    url,
    call: <Answer>(path: string, call?: CallOptions) =>
      callApi<Answer>(url + path, { ...call, token, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
        (error: unknown) => {
          throw new CommandError(explain(error, url));
        },
      ),
    report: (result, words) => console.log(options.json ? JSON.stringify(result) : words),
  };
}
