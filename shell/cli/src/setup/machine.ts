import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../command-error';
import type { Owner } from './signed-file';

export const USER = 'parkota';
export const HOME = '/var/lib/parkota';
export const BACKUPS = '/var/backups/parkota';
export const INSTALLED = '/opt/parkota/node_modules/.bin/parkota';

/** Where systemd looks for a program. */
export const SERVICE_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';

/** The last day of security updates, from github.com/nodejs/Release. */
const NODE_ENDS: Record<number, string> = { 22: '2027-04-30', 24: '2028-04-30', 26: '2029-04-30' };

export function hasProgram(name: string): boolean {
  return SERVICE_PATH.split(':').some((folder) => existsSync(join(folder, name)));
}

/** What the program printed, or undefined if it failed. */
export function ask(program: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', env: { PATH: SERVICE_PATH } });
  return status === 0 ? stdout : undefined;
}

export function runProgram(program: string, ...args: string[]): void {
  const { status } = spawnSync(program, args, { stdio: ['ignore', 2, 2], env: { PATH: SERVICE_PATH } });
  if (status === 0) return;
  throw new CommandError(
    `"${[program, ...args].join(' ')}" failed. Mend that, and run setup again: it keeps what is done.`,
  );
}

export function siteUser(): Owner | undefined {
  const [, , uid, gid] = ask('getent', 'passwd', USER)?.split(':') ?? [];
  return uid && gid ? { uid: Number(uid), gid: Number(gid) } : undefined;
}

/** Names all that the machine lacks at once. */
export function checkMachine(): void {
  if (process.getuid?.() !== 0) {
    throw new CommandError(
      'Setup changes the server, so run it as root. To see its files first, add --root DIR.',
    );
  }
  const lacks = [
    !existsSync('/run/systemd/system') && 'systemd is not running.',
    !hasProgram('caddy') && 'Caddy is not installed: apt-get install caddy',
    !hasProgram('node') && 'Node is not in /usr/local/bin or /usr/bin, where the service looks for it.',
    !existsSync(INSTALLED) &&
      'Parkota is not in /opt/parkota: npm install --prefix /opt/parkota ./parkota-*.tgz',
  ].filter(Boolean);
  if (lacks.length > 0) {
    throw new CommandError(['Nothing was changed, because this server is not ready.', ...lacks].join('\n  '));
  }
}

export function nodeWarning(version: string, today: string): string | undefined {
  const major = Number(/\d+/.exec(version)?.[0]);
  const isSupported = major > 26 || today <= (NODE_ENDS[major] ?? '');
  return isSupported
    ? undefined
    : `Node ${major} no longer gets security updates from its makers. docs/operator/production.md installs one that does.`;
}
