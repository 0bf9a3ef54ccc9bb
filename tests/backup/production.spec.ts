// The site as docs/operator/production.md sets it up: behind the shipped Caddyfile, with backups that `age` opens.
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { startCaddy } from '../support/caddy';
import { newPerson } from '../support/forms';
import { findProgram } from '../support/programs';
import { freePort, ROOT, run, startSite, temporaryFolder } from '../support/site';
import { expect, expectAccessible, expectNoSidewaysScroll, logIn, open, PHONE, test } from '../support/test';
import { addLead, command } from './belongings';

test.skip(!findProgram('caddy') || !findProgram('age'), 'It needs caddy and age.');
test.use({ viewport: PHONE, ignoreHTTPSErrors: true, baseURL: undefined });
test.describe.configure({ mode: 'serial', timeout: 120_000 });

let folder, site, caddy, url, env;

/** Runs a line of the docs, in which `parkota` is the built command. */
function shell(line: string, settings = env) {
  const parkota = `parkota() { "${process.execPath}" "${ROOT}/dist/server/main.js" "$@"; }`;
  return run('bash', ['-o', 'pipefail', '-c', `${parkota}; ${line}`], { env: settings, cwd: folder }).exited;
}

test.beforeAll(async () => {
  folder = await temporaryFolder();
  const { stdout } = await shell('parkota setup academy.in --root server', {});
  await writeFile(join(folder, 'key.txt'), /^AGE-SECRET-KEY-.*\n/m.exec(stdout)[0]);
  const { BACKUP_RECIPIENT } = parseEnv(await readFile(join(folder, 'server/var/lib/parkota/.env'), 'utf8'));
  const port = await freePort();
  url = `https://localhost:${port}`;
  site = await startSite({
    SITE_URL: url,
    TRUST_PROXY: '10.9.9.9',
    BACKUP_TO: join(folder, 'nightly'),
    BACKUP_RECIPIENT,
  });
  env = { ...site.env, NODE_EXTRA_CA_CERTS: join(folder, 'caddy/pki/authorities/local/root.crt') };

  caddy = await startCaddy('caddy', folder, port, site);
});

test.afterAll(async () => {
  caddy?.child.kill('SIGKILL');
  await site?.close();
  await rm(folder, { recursive: true, force: true });
});

test('the owner and the doctor see a proxy that is not trusted; no enquiry is lost to the restart that mends it', async ({
  page,
  request,
}) => {
  await expect
    .poll(async () => (await site.api('/api/server')).backups[0]?.state, { timeout: 30_000 })
    .toBe('whole');
  await logIn(page, { ...site, url });
  await open(page, `${url}/admin/launch`);
  await page.getByRole('link', { name: /Add 127.0.0.1 to TRUST_PROXY/ }).click();
  await expect(page.getByRole('table', { name: 'Backups' })).toContainText('Made, and read back');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.close();
  expect(await command(env, 'doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/SERIOUS +Proxy: Requests come/),
  });

  site.env.TRUST_PROXY = env.TRUST_PROXY = '127.0.0.1';
  await site.halt();
  const [sent] = await Promise.all([
    request.post(`${url}/api/enquiries`, { data: newPerson(), timeout: 60_000 }),
    site.restart(),
  ]);
  expect(sent.status()).toBe(201);
  const { stdout } = await command(env, 'doctor');
  expect(stdout.match(/^SERIOUS +\w+/gm)).toEqual(['SERIOUS  Address']);
  expect(stdout).toMatch(/ok +Backups: [^]*WARNING +Place of the backups: .*same disk[^]*ok +From outside/);

  const bare = await request.get(`${url.replace('localhost', '127.0.0.1')}/blog?a=1`, { maxRedirects: 0 });
  expect([bare.status(), bare.headers().location]).toEqual([301, `${url}/blog?a=1`]);
});

test('a nightly backup restores through a pipe, and so does one from standard output', async () => {
  const [nightly] = await readdir(join(folder, 'nightly'));
  expect((await shell(`parkota restore nightly/${nightly}`, {})).output).toContain('age -d -i');
  expect(await shell(`age -d -i key.txt nightly/${nightly} | parkota restore -`, {})).toMatchObject({
    code: 0,
  });

  await addLead(site);
  expect(await shell('parkota backup - --plain > piped.tar.gz')).toMatchObject({
    code: 0,
    output: expect.stringContaining('Backed up'),
  });
  expect((await shell('tar xzOf piped.tar.gz tables/enquiries/000001.jsonl')).stdout).toContain('नमस्ते');
  expect(await shell('parkota backup - | head -c 10 > /dev/null')).toMatchObject({
    code: 1,
    output: expect.stringContaining('cut off'),
  });
});

test('a backup by hand is encrypted to the recipient, and only that key restores it', async () => {
  const made = await shell('parkota backup site.age && parkota backup - > piped.age');
  expect(made).toMatchObject({ code: 0, output: expect.stringContaining('It is encrypted') });
  expect((await shell('age -d -i key.txt piped.age | tar xzO backup.json')).stdout).toContain(
    'parkota-backup',
  );

  const fresh = { PARKOTA_DATA: join(folder, 'from-key') };
  await shell('age-keygen -o other.txt; head -c -9 site.age > cut.age; head -c -9 key.txt > cut.txt');
  for (const [given, words] of [
    ['site.age', 'Add --key'],
    ['site.age --key other.txt', 'This key does not open the backup'],
    ['site.age --key cut.txt', 'mistyped or cut off'],
    ['site.age --key Caddyfile', 'holds no secret key'],
    ['site.age --key absent.txt', 'Could not read the key file absent.txt'],
    ['cut.age --key key.txt', 'damaged, cut off'],
  ]) {
    expect(await shell(`parkota restore ${given}`, fresh)).toMatchObject({
      code: 1,
      output: expect.stringContaining(words),
    });
  }
  expect((await shell('parkota restore site.age --key key.txt', fresh)).stdout).toContain(
    'Restored the site',
  );
  await rm(join(folder, 'piped.age'));
});

test('a backup that lacks its files is written beside the older one, fails, and is announced', async () => {
  const older = await readFile(join(folder, 'piped.tar.gz'));
  await rm(join(site.data, 'files/media'), { recursive: true });
  expect(await shell('parkota backup piped.tar.gz --plain')).toMatchObject({
    code: 1,
    output: expect.stringContaining('The backup lacks'),
  });
  const [written, kept] = (await readdir(folder)).filter((name) => name.startsWith('piped')).toSorted();
  expect([written, older.equals(await readFile(join(folder, kept)))]).toEqual(['piped.tar.gz', true]);
  expect(JSON.stringify(await site.api('/api/notices'))).toContain('The backup is incomplete');
});
