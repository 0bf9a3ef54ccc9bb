import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, PASSWORD, startSite, temporaryFolder } from '../support/site';
import { expect, expectAccessible, expectNoSidewaysScroll, logIn, open, test } from '../support/test';
import { addLead, belongingsOf, command, furnish, logInTo } from './belongings';

test.use({ settings: { SUITE: 'backup', RATE_LIMITS: 'on' } });
test.describe.configure({ mode: 'serial', timeout: 120_000 });

let folder, file;
test.beforeAll(async () => void (file = join((folder = await temporaryFolder()), 'site.tar.gz')));
test.afterAll(() => rm(folder, { recursive: true, force: true }));

const modeOf = async (path) => ((await stat(path)).mode & 0o777).toString(8);
const refusal = (words) => ({ code: 1, stdout: '', output: expect.stringContaining(words) });

test('a backup of the running site restores into a new folder, with nothing missing', async ({
  site,
  page,
}) => {
  const files = await furnish(site);
  const made = await command({ PARKOTA_DATA: site.data }, 'backup', file);
  expect(made.output).toMatch(/^Backing up…\n[^]*Backed up to .*: [\d,]+ rows and \d+ files/);
  expect([await readdir(folder), await modeOf(file)]).toEqual([['site.tar.gz'], '600']);

  const env = { PARKOTA_DATA: join(folder, 'restored') };
  expect((await command(env, 'restore', file)).output).toContain('Restored the site');
  const restored = await startSite(env);
  try {
    expect(await belongingsOf(restored, files)).toEqual(await belongingsOf(site, files));
    expect((await open(page, restored.url))?.status()).toBe(200);
    expect((await command(env, 'doctor')).stdout).toMatch(/SERIOUS +Restored site: .*sends nothing/);

    await logIn(page, restored);
    const notice = page.getByText('This site was restored from a backup.', { exact: true });
    for (const path of ['/blog/new', '/admin/people', '/admin']) {
      await open(page, restored.url + path);
      await expect(notice).toBeVisible();
    }
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.getByRole('button', { name: 'This is the live site' }).click();
    await page.getByRole('button', { name: 'Confirm and start sending' }).click();
    await expect(notice).toBeHidden();
    await page.close();
    expect((await command(env, 'doctor')).stdout).not.toContain('Restored site');

    expect(await command(env, 'restore', file)).toEqual(refusal('already has data'));
    await restored.halt('SIGKILL');
    expect(await command(env, 'restore', file)).toEqual(refusal('already has data'));
    expect((await command(env, 'backup', join(folder, 'stopped.tar.gz'))).output).toContain('Backed up');
  } finally {
    await restored.close();
  }
});

test('a site that is restored without its files still has its admin, and is not ready while a section is lost', async () => {
  const env = { PARKOTA_DATA: join(folder, 'without-files') };
  await command(env, 'restore', file);
  await rm(join(env.PARKOTA_DATA, 'files'), { recursive: true });
  const api = await startSite(env, { only: 'api' });
  let shell;
  try {
    await rm(join(env.PARKOTA_DATA, 'files/releases/training'), { recursive: true });
    shell = await startSite({ API_URL: api.url.replace('localhost', '127.0.0.1') }, { only: 'shell' });
    expect((await fetch(`${shell.url}/admin`)).status).toBe(200);
    const ready = await fetch(`${shell.url}/readyz`);
    expect([ready.status, await ready.text()]).toEqual([503, expect.stringMatching(/lost .*training/)]);
  } finally {
    await shell?.close();
    await api.close();
  }
});

test('the doctor of a shell that runs apart asks its API, and looks for no database', async ({ site }) => {
  const shell = { PARKOTA_DATA: join(folder, 'shell'), API_URL: site.url.replace('localhost', '127.0.0.1') };
  expect(await command(shell, 'doctor')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^ok +API/),
  });
  expect(
    await command({ ...shell, API_URL: `http://127.0.0.1:${await freePort()}` }, 'doctor'),
  ).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^SERIOUS +API/),
  });
});

test('tar and sha256sum can read a backup without Parkota', async () => {
  const cwd = join(folder, 'unpacked');
  await mkdir(cwd);
  execFileSync('tar', ['xzf', file], { cwd });
  expect(String(execFileSync('sha256sum', ['-c', 'SHA256SUMS'], { cwd }))).toContain('database.json: OK');
  expect(JSON.parse(await readFile(join(cwd, 'tables/leads/000001.jsonl'), 'utf8')).status).toBe('contacted');
});

test('a cut-off file is refused before anything is created', async () => {
  const [cut, env] = [join(folder, 'cut.tar.gz'), { PARKOTA_DATA: join(folder, 'never') }];
  await writeFile(cut, (await readFile(file)).subarray(0, -5));
  expect(await command(env, 'restore', cut)).toEqual(refusal('damaged, cut off'));
  expect(await command(env, 'restore', join(folder, 'absent'))).toEqual(refusal('no such file'));
  expect(existsSync(env.PARKOTA_DATA)).toBe(false);
});

test('a backup that fails says why, and leaves the last one as it was', async ({ site }) => {
  const [names, { mtimeMs }] = [await readdir(folder), await stat(file)];
  expect(await command({ PARKOTA_DATA: join(folder, 'never') }, 'backup', file)).toEqual(
    refusal('no site in'),
  );
  expect(await command(site.env, 'backup', join(folder, 'absent/site.tar.gz'))).toEqual(
    refusal('no such file or folder'),
  );
  expect([await readdir(folder), (await stat(file)).mtimeMs]).toEqual([names, mtimeMs]);
  expect(await addLead(site)).toBe(2);
});

test("a locked-out owner gets back in, by a way that only the folder's owner has", async ({ site }) => {
  const [socket] = (await readdir(site.data)).filter((name) => name.endsWith('.sock'));
  for (const name of [socket, socket.replace('.sock', '.key')])
    expect(await modeOf(join(site.data, name))).toBe('600');
  for (let tries = 0; tries < 10; tries++) await logInTo(site, { username: 'admin', password: 'forgotten' });
  expect((await logInTo(site, { username: 'admin', password: PASSWORD })).status).toBe(429);

  expect(await command(site.env, 'password', 'मालिक')).toEqual(refusal('"मालिक"; the owner\'s is "admin"'));
  const [, password] = /Password: (\S+)/.exec((await command(site.env, 'password', 'admin')).stdout) ?? [];
  expect((await logInTo(site, { username: 'admin', password })).status).toBe(200);
  await expect(site.api('/api/me')).rejects.toThrow('401');
  expect(site.process.output()).not.toContain(password);
});
