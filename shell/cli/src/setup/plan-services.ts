import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../command-error';
import {
  ask,
  BACKUPS,
  hasProgram,
  HOME,
  INSTALLED,
  runProgram,
  SERVICE_PATH,
  siteUser,
  USER,
} from './machine';
import type { FilePlan, Step } from './plan-files';

export function planUser(): Step[] {
  const user = {
    says: `Make the user ${USER}, which cannot log in.`,
    run: () => runProgram('useradd', '--system', '--home-dir', HOME, '--shell', '/usr/sbin/nologin', USER),
  };
  const folders = [HOME, BACKUPS]
    .filter((folder) => !existsSync(folder))
    .map((folder) => ({
      says: `Make ${folder}, which only that user can open.`,
      run: () => runProgram('install', '-d', '-o', USER, '-g', USER, '-m', '700', folder),
    }));
  return [siteUser() ? { says: `Keep the user ${USER}.` } : user, ...folders];
}

async function answersWithin(seconds: number, origin: string): Promise<boolean> {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(1000)) {
    const answer = await fetch(`${origin}/readyz`, { signal: AbortSignal.timeout(5000) }).catch(() => {});
    if (answer?.ok) return true;
  }
  return false;
}

/** As the site's user, and with its settings alone. */
function succeedsAsSite(args: string[], stderr: 'inherit' | 'ignore' = 'inherit'): boolean {
  const env = { PATH: SERVICE_PATH, TMPDIR: '/var/tmp' };
  return (
    spawnSync(INSTALLED, args, { ...siteUser(), cwd: HOME, env, stdio: ['ignore', 'inherit', stderr] })
      .status === 0
  );
}

async function startSite({ settings, needsRestart }: FilePlan): Promise<void> {
  runProgram('systemctl', 'daemon-reload');
  runProgram('systemctl', 'enable', 'parkota');
  runProgram('systemctl', needsRestart ? 'restart' : 'start', 'parkota');
  if (await answersWithin(180, `http://127.0.0.1:${settings.PORT || 3000}`)) return;
  throw new CommandError('The site has not answered in three minutes. This says why: journalctl -eu parkota');
}

async function startCaddy({ settings }: FilePlan): Promise<void> {
  runProgram('systemctl', 'enable', 'caddy');
  // A reload drops no visitor, but it cannot move Caddy's admin interface, as the first run must.
  if (ask('systemctl', 'reload', 'caddy') === undefined) runProgram('systemctl', 'restart', 'caddy');
  // Should the certificate not come, the doctor says so.
  if (settings.SITE_URL) await answersWithin(30, settings.SITE_URL);
}

function planLogin({ settings }: FilePlan): Step {
  const { ADMIN_URL, SITE_URL, ADMIN_USERNAME, ADMIN_PASSWORD, DATABASE_URL, PARKOTA_DATA } = settings;
  const username = ADMIN_USERNAME || 'admin';
  const isNewSite = !DATABASE_URL && !existsSync(resolve(HOME, PARKOTA_DATA || 'data', 'postgres'));
  return {
    says: 'Show how to log in.',
    run() {
      console.log(`\nLog in at ${ADMIN_URL || SITE_URL}/admin, and open "Before you launch".`);
      // This also makes void the password that the first start has printed into the system's log.
      if (isNewSite && !ADMIN_PASSWORD && succeedsAsSite(['password', username], 'ignore')) return;
      console.log(`For a new password, run: parkota password ${username}`);
    },
  };
}

export function planStart(files: FilePlan): Step[] {
  const site = {
    says: files.needsRestart
      ? 'Start or restart the site, and have it start at every boot.'
      : 'See that the site runs.',
    run: () => startSite(files),
  };
  const firewall = {
    says: 'Allow ports 80 and 443 in ufw.',
    run: () => ['80/tcp', '443'].forEach((port) => runProgram('ufw', 'allow', port)),
  };
  const caddy = { says: 'Have Caddy read its file, and get the certificates.', run: () => startCaddy(files) };
  const doctor = {
    says: 'Run parkota doctor.',
    run() {
      if (!succeedsAsSite(['doctor'])) process.exitCode = 1;
    },
  };
  return [
    site,
    ...(hasProgram('ufw') ? [firewall] : []),
    ...(files.hasOwnCaddyfile ? [caddy] : []),
    doctor,
    planLogin(files),
  ];
}
