// The shipped Caddyfile in a real Caddy, on loopback and with certificates of its own.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram } from './programs';
import { ROOT, run, type Site } from './site';

const current = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'parkota/caddy/bin/caddy');

export const CADDIES = [
  { name: "Debian's Caddy", program: findProgram('caddy') },
  { name: 'the current Caddy', program: existsSync(current) && current },
];

const ONLY_HERE =
  '{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n';

/** The site is at `localhost`, its admin at `admin.localhost`, and the bare domain at `127.0.0.1`. */
export async function startCaddy(program: string, folder: string, port: number, site: Site) {
  const shipped = (await readFile(join(ROOT, 'docs/operator/files/Caddyfile'), 'utf8'))
    .replaceAll('www.example.com', `localhost:${port}`)
    .replace('admin.example.com', `admin.localhost:${port}`)
    .replace('example.com', `127.0.0.1:${port}`)
    .replaceAll(':3000', `:${site.env.PORT}`);
  await writeFile(join(folder, 'Caddyfile'), ONLY_HERE + shipped);
  const caddy = run(program, ['run'], { cwd: folder, env: { HOME: folder, XDG_DATA_HOME: folder } });
  await caddy.printed('serving initial configuration');
  await expect.poll(() => caddy.output().match(/certificate obtained/g) ?? []).toHaveLength(3);
  return caddy;
}
