import { readdir, readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildFixture, replaceWords } from '../support/releases';
import { freePort, parkota, SHELL_SECRET, startSite } from '../support/site';
import { expect } from '../support/test';
import { test } from './team';

const DENIED = 'ERR_ACCESS_DENIED';

test("a team's server code reads only its own release, writes nothing and starts nothing", async ({
  site,
  team,
}) => {
  const before = await readdir(site.data);
  const files = replaceWords(await buildFixture('mfe-nosy'), {
    nosy: team.name,
    DATA_FOLDER: site.data,
    SOCKET_NAME: before.find((name) => name.endsWith('.sock')),
  });
  const answers = [];
  for (const mode of ['check', 'preview', 'live']) answers.push(await team.upload(files, mode));
  expect(answers).toMatchObject([{ status: 200 }, { status: 200 }, { status: 200 }]);
  const ask = (what = '') => fetch(`${site.url}${team.path}/report.json?do=${encodeURIComponent(what)}`);
  const told = async (what?) => (await ask(what)).json();

  expect(await told()).toEqual({
    readOwn: 'done',
    read: DENIED,
    list: DENIED,
    listOtherReleases: DENIED,
    write: DENIED,
    writeOwn: DENIED,
    run: DENIED,
    thread: DENIED,
    connect: DENIED,
    listen: DENIED,
    signal: DENIED,
    trace: DENIED,
    environment: [],
  });
  expect(await readdir(site.data)).toEqual(before);

  await test.step('it gets from the site only what a visitor gets', async () => {
    expect(await told('/api/posts')).toBe(200);
    expect(await told('/api/leads')).toBe(401);
    expect(await told(`/api/releases/${team.name}/${answers[2].version}/archive`)).toBe(401);
    expect(await told('/api/../_shell/check')).toContain('takes a path under /api/');
  });

  await test.step('its text and its bytes arrive whole', async () => {
    expect(await told('नमस्ते\u2028\n😀')).toBe('नमस्ते\u2028\n😀');
    expect([...new Uint8Array(await (await ask('bytes')).arrayBuffer())]).toEqual([0, 10, 255]);
  });

  await test.step('a bad message costs only its own page', async () => {
    const causes = { 'bad-header': 'no HTTP header', huge: 'more than 32 MB', babble: 'cannot be read' };
    for (const [fault, cause] of Object.entries(causes)) {
      expect((await ask(fault)).status).toBe(503);
      const health = await site.api('/_parkota/sections');
      expect(health.find(({ section }) => section === team.name).lastFault.message).toContain(cause);
    }
    expect(await told('still here')).toBe('still here');
  });
});

test("no visitor gets a release's server code through the shell", async ({ site, team }) => {
  const { version } = await team.deploy('one');
  const release = `${team.name}/${version}`;
  const entry = [...team.files('one').keys()].find((name) => name.startsWith('node/'));
  const get = (path) => fetch(site.url + path);

  expect((await get(`/api/releases/${release}/archive`)).status).toBe(401);
  for (const file of [entry, `..%2F${encodeURIComponent(entry)}`, entry.replace('node/', '')])
    expect((await get(`/assets/${release}/${file}`)).status).toBe(404);
  expect(Object.keys(await (await get(`/_parkota/outlines/${release}`)).json())).toEqual([
    'manifest',
    'kinds',
  ]);
  const unpublished = await team.deploy('two', 'preview');
  expect((await get(`/_parkota/outlines/${team.name}/${unpublished.version}`)).status).toBe(404);
});

test("the control socket answers only a caller that has read the data folder's secret", async ({ site }) => {
  const path = join(
    site.data,
    (await readdir(site.data)).find((name) => name.endsWith('.sock')),
  );
  const secret = await readFile(path.replace(/sock$/, 'key'), 'utf8');
  function call(opening) {
    const socket = connect(path);
    socket.write(
      `${opening}POST /records HTTP/1.1\r\nhost: site\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`,
    );
    return text(socket).catch(() => '');
  }
  expect([await call(''), await call('0'.repeat(secret.length))]).toEqual(['', '']);
  expect(await call(secret)).toContain('200 OK');
});

test('a part that runs apart does not start without the right SHELL_SECRET', async () => {
  const api = await startSite({}, { only: 'api' });
  const start = async (part, secret?) => {
    const env = { API_URL: api.url, PORT: String(await freePort()), PARKOTA_DATA: `${api.data}/other` };
    return parkota(['start', '--only', part], { env: { ...env, SHELL_SECRET: secret } }).exited;
  };
  const refusal = (words) => ({ code: 1, output: expect.stringContaining(words) });
  try {
    expect(await start('api')).toMatchObject(refusal('need the setting SHELL_SECRET'));
    expect(await start('shell')).toMatchObject(refusal('need the setting SHELL_SECRET'));
    expect(await start('shell', 'short')).toMatchObject(refusal('at least 32 characters'));
    expect(await start('shell', `${SHELL_SECRET}!`)).toMatchObject(
      refusal("refuses this shell's SHELL_SECRET"),
    );
  } finally {
    await api.close();
  }
});
