// The shipped Caddyfile in a real Caddy, on loopback and with certificates of its own.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram } from './programs';
import { ROOT, run } from './site';

const current = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'parkota/caddy/bin/caddy');

export const CADDIES = [
  { name: "Debian's Caddy", program: findProgram('caddy') },
  { name: 'the current Caddy', program: existsSync(current) && current },
];

const ONLY_HERE = 'local_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1';

/** Runs a command of Caddy's on the Caddyfile in this folder, which stands for Caddy's home. */
export const runCaddy = (program: string, folder: string, ...args: string[]) =>
  run(program, [...args, '--config', 'Caddyfile'], {
    cwd: folder,
    env: { HOME: folder, XDG_DATA_HOME: folder },
  });

/** The site is at `localhost`, its admin at `admin.localhost`, and the bare domain at `127.0.0.1`. */
export async function startCaddy(
  program: string,
  folder: string,
  port: number,
  site: { env: { PORT: string } },
) {
  const shipped = (await readFile(join(ROOT, 'docs/operator/files/Caddyfile'), 'utf8'))
    .replaceAll('www.example.com', `localhost:${port}`)
    .replace('admin.example.com', `admin.localhost:${port}`)
    .replace('example.com', `127.0.0.1:${port}`)
    .replaceAll(':3000', `:${site.env.PORT}`)
    .replace('/var/lib/caddy', folder)
    .replace(/^\{$/m, `{\n${ONLY_HERE}`);
  await writeFile(join(folder, 'Caddyfile'), shipped);
  // Checked before the start, so that no test listens on Caddy's default admin port or calls it.
  const { stdout } = await runCaddy(program, folder, 'adapt').exited;
  expect(JSON.parse(stdout).admin).toEqual({ listen: `unix/${folder}/admin.sock` });
  const caddy = runCaddy(program, folder, 'run');
  await caddy.printed('serving initial configuration');
  await expect.poll(() => caddy.output().match(/certificate obtained/g) ?? []).toHaveLength(3);
  return caddy;
}
