import { once } from 'node:events';
import { createServer } from 'node:http';
import { editManifest } from '../support/releases';
import { startSite } from '../support/site';
import { expect, expectAccessible, expectNoSidewaysScroll, hydrated, open, PHONE } from '../support/test';
import { test } from './team';

test.use({ viewport: PHONE });

test('a preview shows the whole site with a release to one browser, until it leaves or the release is promoted', async ({
  page,
  team,
}) => {
  await team.deploy('live');
  const { stdout } = await team.cli(
    'deploy',
    await team.archiveFile(team.files('draft')),
    '--preview',
    '--json',
  );
  const { version, previewUrl } = JSON.parse(stdout);
  const bar = page.getByRole('complementary', { name: 'Preview' });

  const response = await open(page, previewUrl);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('First draft');
  expect(response.headers()).toMatchObject({
    'cache-control': 'private, no-store, no-transform',
    'x-robots-tag': 'noindex',
  });
  expect(await team.heading()).toBe('First live');
  await page.getByRole('link', { name: 'Onward' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second draft');
  await expect(bar).toContainText(version);
  expect(await (await page.request.get(`${team.path}/notes.txt`)).text()).toBe('Notes draft');

  await open(page, '/services');
  await expect(bar).toBeInViewport();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  expect(await (await fetch(page.url())).text()).not.toContain(version);

  await open(page, `${team.path}/second`);
  await bar.getByRole('button', { name: 'Leave preview' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second live');
  await hydrated(page);
  await expect(bar).toBeHidden();

  expect((await team.cli('promote', team.name, version)).code).toBe(0);
  expect(await team.heading()).toBe('First draft');
});

test('a section that is not live yet can be previewed, and only by its link', async ({
  page,
  site,
  team,
}) => {
  const { previewUrl, version } = await team.deploy('draft', 'preview');
  await open(page, previewUrl);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('First draft');

  for (const key of [version, crypto.randomUUID()]) {
    expect((await fetch(`${site.url}/_parkota/preview/${key}`)).status).toBe(404);
    const headers = { cookie: `parkota_preview=${key}` };
    expect((await fetch(site.url + team.path, { headers })).status).toBe(404);
    expect((await fetch(`${site.url}/services`, { headers })).status).toBe(200);
  }
  await page.getByRole('button', { name: 'Leave preview' }).click();
  await expect(page).toHaveURL('/');
});

test('a preview is checked again when it is promoted, against what has gone live since', async ({ team }) => {
  const { version } = await team.deploy('draft', 'preview');
  await team.upload(
    editManifest(team.files('live'), ({ routes }) => (routes[0].aliases = [`${team.path}/added`])),
  );
  const { code, output } = await team.cli('promote', team.name, version);
  expect([code, output]).toEqual([1, expect.stringContaining(`${team.path}/added is live`)]);
});

test('a shell that never saw the upload serves its preview, and can promote it', async ({
  page,
  site,
  team,
}) => {
  const other = await startSite({ API_URL: site.url }, { only: 'shell' });
  try {
    const { previewUrl, version } = await team.deploy('draft', 'preview');
    await open(page, previewUrl.replace(site.url, other.url));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('First draft');

    expect((await team.cli('promote', team.name, version, '--url', other.url)).code).toBe(0);
    expect(await (await fetch(other.url + team.path)).text()).toContain('First draft');
    await expect.poll(() => team.heading()).toBe('First draft');
  } finally {
    await other.close();
  }
});

test('a preview ends with its token on every shell: its link, its pages, its scripts and its timers', async ({
  site,
  team,
}) => {
  const other = await startSite({ API_URL: site.url }, { only: 'shell' });
  const listener = createServer((_, response) => response.write('open')).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const connections = () => new Promise((done) => listener.getConnections((_, count) => done(count)));
  try {
    const earlier = await team.deploy('earlier');
    await team.deploy('live');
    // Its server code holds a connection for as long as it runs.
    const files = team.files('draft');
    const entry = [...files.keys()].find((name) => name.startsWith('node/remote-entry.'));
    const call = `fetch('http://127.0.0.1:${Object(listener.address()).port}').then((answer) => answer.text());`;
    const { previewUrl, version } = await team.upload(files.set(entry, call + files.get(entry)), 'preview');

    const { pathname } = new URL(previewUrl);
    const headers = { cookie: `parkota_preview=${pathname.split('/').at(-1)}` };
    const scriptOf = (release) => `/assets/${team.name}/${release}/remote-entry.js`;
    async function seenAt({ url }) {
      const ask = (path) => fetch(url + path, { headers, redirect: 'manual' });
      return {
        link: (await ask(pathname)).status,
        page: /First (<!-- -->)?(draft|live)/.exec(await (await ask(team.path)).text())[2],
        script: (await ask(scriptOf(version))).status,
        earlierScript: (await ask(scriptOf(earlier.version))).status,
      };
    }

    for (const shell of [site, other]) {
      expect(await seenAt(shell)).toEqual({ link: 303, page: 'draft', script: 200, earlierScript: 200 });
    }
    expect((await fetch(site.url + scriptOf(version))).headers.get('cache-control')).toContain('no-store');
    await expect.poll(connections).toBe(2);

    await site.api(`/api/deploy-tokens/${team.tokenId}`, undefined, 'DELETE');
    for (const shell of [site, other]) {
      expect(await seenAt(shell)).toEqual({ link: 404, page: 'live', script: 404, earlierScript: 200 });
    }
    await expect.poll(connections).toBe(0);
  } finally {
    listener.close().closeAllConnections();
    await other.close();
  }
});

test('the audit log has every upload whose code ran: a dry run, a preview and one that was refused', async ({
  site,
  team,
}) => {
  const checked = await team.deploy('one', 'check');
  const previewed = await team.deploy('two', 'preview');
  const clashing = editManifest(team.files('three'), ({ routes }) => (routes[0].aliases = ['/services']));
  expect((await team.upload(clashing)).status).toBe(422);

  const { items } = await site.api('/api/audit');
  expect(items.filter(({ username }) => username === `${team.name} team (token)`).toReversed()).toMatchObject(
    [
      { action: 'dry-run', detail: `${team.name} ${checked.version}` },
      { action: 'uploaded-release', detail: `${team.name} ${previewed.version}` },
      { action: 'previewed', detail: `${team.name} ${previewed.version}` },
      { action: 'uploaded-release' },
    ],
  );
});
