import { once } from 'node:events';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { copyFixture, editManifest, pack, unpack, upload, versionsIn } from '../support/releases';
import { parkota, ROOT } from '../support/site';
import { expect, open } from '../support/test';
import { asOwner, test } from './team';

const storedFiles = async (site, name) =>
  (await readdir(site.data, { recursive: true })).filter((file) =>
    new RegExp(`releases/${name}\\b`).test(file),
  );

test('a fifth section is a new folder anywhere, and joins the site with no change to the shell', async ({
  page,
  site,
}) => {
  const cwd = await copyFixture('mfe-labs');
  expect((await asOwner(site, 'token', 'create', 'labs')).output).toMatch(/ADMIN_URL.*--trusted/);
  const token = (await asOwner(site, 'token', 'create', 'labs', '--trusted')).stdout.trim();
  const deploy = (...args) =>
    parkota(['deploy', ...args], { cwd, env: { PARKOTA_URL: site.url, PARKOTA_TOKEN: token } }).exited;

  const first = await deploy('mfe-labs', '--json');
  expect(first.code, first.output).toBe(0);
  expect(JSON.parse(first.stdout)).toEqual({
    section: 'labs',
    version: expect.stringMatching(/^[0-9a-f]{16}$/),
  });

  await open(page, '/labs/blue');
  await expect(page.getByRole('heading', { name: 'The blue lab' })).toHaveCSS('color', 'rgb(15, 95, 90)');
  await page.getByRole('button', { name: 'Seats: 0' }).click();
  await expect(page.getByRole('button', { name: 'Seats: 1' })).toBeVisible();
  await open(page, '/services');
  await page.getByRole('banner').getByText('Programs', { exact: true }).click();
  await page.getByRole('banner').getByRole('link', { name: 'Practice Labs' }).click();
  await expect(page.getByText('Found at /labs/red')).toBeVisible();

  // Built again from nothing, and in another place, the same source is the same release.
  await cp(join(cwd, 'mfe-labs/src'), join(cwd, 'elsewhere/mfe-labs/src'), { recursive: true });
  expect((await deploy('elsewhere/mfe-labs')).stdout).toContain('Nothing has changed');
  expect(await site.api('/api/releases/labs')).toHaveLength(1);

  await writeFile(join(cwd, 'mfe-labs/src/room-page.tsx'), 'export const page = <');
  expect(await deploy('mfe-labs')).toMatchObject({
    code: 1,
    stdout: '',
    output: expect.stringContaining('room-page.tsx'),
  });

  expect((await asOwner(site, 'withdraw', 'labs')).code).toBe(0);
  expect((await fetch(`${site.url}/labs/blue`)).status).toBe(404);
  await rm(cwd, { recursive: true });
});

test('after a deploy the very next page is the new one, and it hydrates with the new scripts', async ({
  page,
  site,
  team,
}) => {
  await team.deploy('one');
  const before = versionsIn(await (await open(page, team.path)).text());
  const { stdout } = await team.cli('deploy', await team.archiveFile(team.files('two')), '--json');

  const html = await (await open(page, team.path)).text();
  expect(html).toContain('First two');
  expect(versionsIn(html)).toEqual({ ...before, [team.name]: JSON.parse(stdout).version });
  await page.getByRole('button', { name: 'Ask the script' }).click();
  await expect(page.getByRole('status')).toHaveText('Script two');
  expect(site.process.child.exitCode).toBeNull();
});

test('two teams deploying at once both succeed, and no request fails meanwhile', async ({
  site,
  team,
  rival,
}) => {
  await team.deploy('one');
  const statuses = new Set();
  const done = new AbortController();
  const visits = (async () => {
    for (let id = 0; !done.signal.aborted; id++) {
      const response = await fetch(`${site.url}${team.path}/cases/${id}`);
      statuses.add(response.status);
      await response.arrayBuffer();
    }
  })();
  await Promise.all([team.deploy('two'), rival.deploy('theirs')]).finally(() => done.abort());
  await visits;
  expect([await team.heading(), await rival.heading(), [...statuses]]).toEqual([
    'First two',
    'First theirs',
    [200],
  ]);
});

test('of two teams that claim one route at once, one wins, and nothing of the other is kept', async ({
  site,
  team,
  rival,
}) => {
  const claim = (who) =>
    who.upload(editManifest(who.files('one'), ({ routes }) => (routes[0].aliases = [`/prize-${team.name}`])));
  const answers = await Promise.all([claim(team), claim(rival)]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  const lost = answers.findIndex(({ status }) => status !== 200);
  expect(answers[lost].message).toContain(`/prize-${team.name} is taken`);
  expect(await [team, rival][lost].history()).toEqual([]);
  expect(await storedFiles(site, [team, rival][lost].name)).toEqual([]);
});

test('a dry run checks a release and keeps nothing of it', async ({ site, team }) => {
  const { code, stdout } = await team.cli('deploy', await team.archiveFile(team.files('one')), '--dry-run');
  expect([code, stdout]).toEqual([0, expect.stringContaining('passed the check')]);
  expect([await team.history(), await storedFiles(site, team.name)]).toEqual([[], []]);
  expect((await fetch(site.url + team.path)).status).toBe(404);
});

test("the site's own sections pass the check", async ({ site }) => {
  for (const name of ['marketing', 'services', 'training', 'content']) {
    const { code, output } = await asOwner(
      site,
      'deploy',
      join(ROOT, `mfe-${name}/dist/release.tgz`),
      '--dry-run',
    );
    expect(code, output).toBe(0);
  }
});

test('a bad archive is refused with its cause, and leaves nothing', async ({ site, team, rival }) => {
  const files = team.files('one');
  const whole = await pack(files);
  const archives: [Buffer, string][] = [
    [await pack(files, [{ name: '../outside.js' }, 'x']), 'outside the release'],
    [await pack(files, [{ name: join(site.data, 'outside.js') }, 'x']), 'outside the release'],
    [
      await pack(files, [{ name: 'web/link.js', type: 'symlink', linkname: '../manifest.json' }]),
      'is a symlink',
    ],
    [await pack(files, [{ name: 'web/link.js', type: 'link', linkname: 'manifest.json' }]), 'is a link'],
    [await pack(files, [{ name: 'manifest.json/inside' }, 'x']), 'cannot be the name of a file'],
    [await pack(files, [{ name: 'web/big.bin' }, Buffer.alloc(100 * 2 ** 20)]), 'at most 100 MB'],
    [await pack(new Map([['web/a.js', '']])), 'no manifest.json'],
    [await pack(editManifest(files, ({ routes }) => (routes[0].path = 'no slash'))), 'A path looks like'],
    [await pack(rival.files('one')), `holds the section "${rival.name}"`],
    [whole.subarray(0, whole.length / 2), 'damaged or incomplete'],
    [Buffer.from('a shopping list'), 'damaged or incomplete'],
  ];
  for (const [archive, cause] of archives) {
    expect(await upload(site, team.name, archive)).toEqual({
      status: 400,
      message: expect.stringContaining(cause),
    });
  }
  expect([await team.history(), await storedFiles(site, team.name)]).toEqual([[], []]);
  expect(await readdir(site.data, { recursive: true })).not.toContainEqual(
    expect.stringContaining('outside.js'),
  );
});

test('an upload that breaks off leaves nothing, and one that is too large or has no token is not read', async ({
  site,
  team,
}) => {
  const archive = await pack(team.files('one'));
  async function begin(length, token = team.token) {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/gzip',
      'content-length': length,
    };
    const request = httpRequest(`${site.url}/_parkota/releases/${team.name}`, { method: 'POST', headers });
    request.on('error', () => {});
    await new Promise((sent) => request.write(archive.subarray(0, 2000), sent));
    return request;
  }
  for (const [length, token, status] of [
    [101 * 2 ** 20, team.token, 413],
    [archive.length, 'none', 401],
  ]) {
    const request = await begin(length, token);
    expect((await once(request, 'response'))[0].statusCode).toBe(status);
    request.destroy();
  }

  const broken = await begin(archive.length);
  await team.history();
  broken.destroy();
  expect([await team.history(), await storedFiles(site, team.name)]).toEqual([[], []]);
  await team.deploy('one');
  expect(await team.history()).toHaveLength(1);
});

test('a rollback goes back one release at a time, for that section alone, and promote goes forward again', async ({
  team,
  rival,
}) => {
  await team.deploy('one');
  await team.deploy('two');
  await rival.deploy('theirs');
  const three = await team.upload(
    editManifest(team.files('three'), ({ routes }) => (routes[0].aliases = [`${team.path}/added`])),
  );

  expect((await team.cli('rollback', team.name)).code).toBe(0);
  expect([await team.heading(), await rival.heading()]).toEqual(['First two', 'First theirs']);
  await team.cli('rollback', team.name);
  expect(await team.heading()).toBe('First one');
  expect(await team.cli('rollback', team.name)).toMatchObject({
    code: 1,
    output: expect.stringContaining('no earlier release'),
  });

  await team.cli('promote', team.name, three.version);
  expect(await team.heading('/added')).toBe('First three');
  const listed = JSON.parse((await team.cli('releases', '--json')).stdout);
  expect(listed.map(({ live }) => live)).toEqual([true, false, false]);
  expect(listed[0]).toMatchObject({
    section: team.name,
    version: three.version,
    live: true,
    createdAt: expect.any(String),
    failures: [],
    share: 100,
  });
  expect(Object.keys(listed[0]).slice(6).join()).toBe('visitors,enquiries,vitals,errors,comparison');
});

test('what a team has deployed is still live after a restart', async ({ site, team }) => {
  await team.deploy('one');
  await site.halt('SIGKILL');
  await rm(join(site.data, 'cache'), { recursive: true });
  await site.restart();
  expect(await team.heading()).toBe('First one');
});

test('a section that is withdrawn follows the build that comes with Parkota again', async ({ site }) => {
  const served = async () => versionsIn(await (await fetch(`${site.url}/services`)).text()).services;
  const bundled = await served();
  const files = await unpack(await readFile(join(ROOT, 'mfe-services/dist/release.tgz')));
  const { version } = await upload(site, 'services', await pack(files.set('web/notes.txt', 'A team’s own')));
  expect(version).not.toBe(bundled);
  await site.restart();
  expect(await served()).toBe(version);

  expect((await asOwner(site, 'withdraw', 'services')).code).toBe(0);
  await site.restart();
  expect(await served()).toBe(bundled);
});

test('a deploy token deploys its own section and no other, until it is revoked', async ({
  site,
  team,
  rival,
}) => {
  const created = JSON.parse(
    (await asOwner(site, 'token', 'create', team.name, '--label', 'Night build', '--trusted', '--json'))
      .stdout,
  );
  const { token } = created;
  expect((await upload(site, team.name, await pack(team.files('one')), { token })).status).toBe(200);
  expect((await asOwner(site, 'releases', team.name)).stdout).toMatch(/live .* Night build/);

  const theirs = await rival.archiveFile(rival.files('one'));
  expect(await team.cli('deploy', theirs)).toMatchObject({
    code: 1,
    output: expect.stringContaining(`is for the section "${team.name}"`),
  });
  expect((await upload(site, rival.name, await pack(rival.files('one')), { token })).status).toBe(403);
  expect((await team.cli('rollback', 'services')).output).toContain(`is for the section "${team.name}"`);

  const listed = (await asOwner(site, 'token', 'list')).stdout;
  expect(listed).toMatch(/Night build +trusted/);
  expect(listed).not.toContain(token);
  await asOwner(site, 'token', 'revoke', String(created.id));
  expect(await upload(site, team.name, await pack(team.files('two')), { token })).toEqual({
    status: 401,
    message: expect.stringContaining('revoked'),
  });
  expect(await team.heading()).toBe('First one');
});

test('a command that cannot go on says what to do, with no stack trace', async ({ site, team }) => {
  const outcomes = [
    [parkota(['releases', '--url', site.url]).exited, 'Set PARKOTA_TOKEN'],
    [team.cli('releases', '--url', 'not an address'), "is not a site's address"],
    [team.cli('deploy', 'mfe-nowhere'), "does not exist. Name a section's folder"],
    [team.cli('deploy', join(ROOT, 'package.json')), 'is not a release'],
    [team.cli('promote', team.name, 'latest'), 'has no release latest'],
  ];
  for (const [outcome, words] of outcomes) {
    const { code, stdout, output } = await outcome;
    expect([code, stdout, output]).toEqual([1, '', expect.stringContaining(words)]);
    expect(output).not.toMatch(/^\s+at /m);
  }
});
