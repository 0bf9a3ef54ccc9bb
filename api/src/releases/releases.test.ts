import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { everyRoute } from '../testing/every-route';
import { archiveOf } from '../testing/releases';
import { useTestApi } from '../testing/test-api';
import { adoptBundledReleases } from './bundled-releases';
import { pruneReleases } from './prune';

const shellSecret = 'the-secret-that-shells-prove-themselves-with';
const api = useTestApi({ adminUrl: 'https://admin.site.example', shellSecret });
const shell = () => api.clientFor(shellSecret);

const send = async (section, words, { live = true, path, client = api.owner } = {}) =>
  client.post(`/api/releases/${section}?live=${live}`, await archiveOf(section, words, path), {
    headers: { 'content-type': 'application/gzip' },
  });
const deploy = async (section, words, options?) => (await send(section, words, options)).json().version;
const historyOf = async (section) => (await api.owner.get(`/api/releases/${section}`)).json();
const liveOf = async (section) => (await historyOf(section)).find(({ live }) => live)?.version;
const makeLive = (section, action, version) =>
  api.owner.put(`/api/releases/${section}/live`, { action, version });
const archivesOf = (section) =>
  readdir(join(api.context.config.dataFolder, 'files/releases', section)).catch(() => []);
const createToken = async (section) => (await api.owner.post('/api/deploy-tokens', { section })).json();

test('deploying an unchanged build changes nothing, not even the cached pages', async () => {
  await deploy('same', 'one');
  const state = async () => [(await api.visitor.get('/api/site')).json().version, await historyOf('same')];
  const before = await state();
  expect((await send('same', 'one')).json().changed).toBe(false);
  expect(await state()).toEqual(before);
});

test('of many sections that claim one route at once, one gets it, and nothing of the others is stored', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const answers = await Promise.all(
    names.map((name, index) => send(name, 'one', { path: index % 2 ? '/Prize' : '/prize' })),
  );
  expect(answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([200, 409, 409, 409]);
  expect((await Promise.all(names.map(historyOf))).flat()).toHaveLength(1);
  expect((await Promise.all(names.map(archivesOf))).flat()).toHaveLength(1);
});

test('a stored release cannot be made live once another section has its route', async () => {
  const version = await deploy('slow', 'one', { live: false, path: '/seat' });
  await deploy('quick', 'one', { path: '/seat' });
  expect((await makeLive('slow', 'promote', version)).json().message).toContain('/seat is taken');
});

test('two rollbacks at once go back one step, and a rollback never returns to what one has undone', async () => {
  const [, two] = [await deploy('undo', 'one'), await deploy('undo', 'two'), await deploy('undo', 'bad')];
  const answers = await Promise.all([makeLive('undo', 'rollback', two), makeLive('undo', 'rollback', two)]);
  expect(answers.filter(({ statusCode }) => statusCode === 200)).toHaveLength(1);
  expect(await liveOf('undo')).toBe(two);

  await deploy('undo', 'four');
  expect((await historyOf('undo')).find(({ rollbackTarget }) => rollbackTarget).version).toBe(two);
});

test('a release is kept for 30 days after it was last live, and the way back is always kept', async () => {
  const age = async (days) => {
    await sql`update releases set last_used_at = last_used_at - make_interval(days => ${days}) where section = 'aged'`.execute(
      api.db,
    );
    await api.context.jobs.enqueue(api.db, pruneReleases, {});
    await api.runJobs();
    return (await historyOf('aged')).map(({ version }) => version).toSorted();
  };
  const one = await deploy('aged', 'one');
  await deploy('aged', 'only previewed', { live: false });
  expect(await age(100)).toEqual([one]);

  const kept = [await deploy('aged', 'two'), await deploy('aged', 'three')].toSorted((a, b) =>
    a < b ? -1 : 1,
  );
  expect(await age(29)).toContain(one);
  expect(await age(2)).toEqual(kept);
  expect(await archivesOf('aged')).toHaveLength(2);
  expect((await shell().get(`/api/releases/aged/${one}/archive`)).statusCode).toBe(404);
});

async function startWith(section, words, path?) {
  const file = join(api.context.config.dataFolder, 'release.tgz');
  await writeFile(file, await archiveOf(section, words, path));
  await adoptBundledReleases(api.context, [file]);
  return liveOf(section);
}

test("a new bundled build goes live, but never over a team's release or its routes", async () => {
  expect(await startWith('boxed', 'one')).not.toBe(await startWith('boxed', 'two'));
  const deployed = await deploy('boxed', 'ours');
  expect(await startWith('boxed', 'three')).toBe(deployed);
  expect(await startWith('newcomer', 'one', '/boxed')).toBeUndefined();

  const [offered, ...more] = (await historyOf('boxed')).filter(({ heldBack }) => heldBack);
  expect([offered.wentLive, more]).toEqual([null, []]);
  await makeLive('boxed', 'promote', offered.version);
  expect(await startWith('boxed', 'four')).not.toBe(offered.version);
  await deploy('boxed', 'ours, and newer');
  expect((await historyOf('boxed')).some(({ heldBack }) => heldBack)).toBe(false);
});

test('a bundled build that was rolled back by itself stays out, and the next upgrade comes in', async () => {
  const good = await startWith('mending', 'one');
  const bad = await startWith('mending', 'two');
  await shell().post('/_shell/heal', { ...failure, section: 'mending', version: bad, to: good });
  expect(await startWith('mending', 'two')).toBe(good);
  expect([good, bad]).not.toContain(await startWith('mending', 'three'));
});

test('a deploy token is stored only as a hash', async () => {
  const { token } = await createToken('hashed');
  const stored = await sql`select * from deploy_tokens, audit_log`.execute(api.db);
  expect(JSON.stringify(stored.rows)).toContain('hashed team');
  expect(JSON.stringify(stored.rows)).not.toContain(token.slice(-20));
});

test("a deploy token opens its own section's releases, and no other private route of the API", async () => {
  const client = api.clientFor((await createToken('mine')).token);
  const paths = await everyRoute(api);
  async function openedFor(section) {
    const opened = [];
    for (const [path, methods] of Object.entries<object>(paths)) {
      for (const [method, { 'x-roles': roles }] of Object.entries(methods)) {
        if (!roles) continue;
        const { statusCode } = await client[method](
          path.replace('{section}', section).replace(/\{\w+\}/g, '1'),
        );
        if (statusCode !== 401 && statusCode !== 403) opened.push(`${method} ${path}`);
      }
    }
    return opened.toSorted((a, b) => (a < b ? -1 : 1));
  }
  expect(await openedFor('theirs')).toEqual(['get /api/releases']);
  expect(await openedFor('mine')).toEqual([
    'get /api/releases',
    'get /api/releases/{section}',
    'get /api/releases/{section}/{version}/archive',
    'post /api/releases/{section}',
    'post /api/releases/{section}/checks',
    'put /api/releases/{section}/live',
  ]);

  await deploy('theirs', 'one');
  await deploy('mine', 'one', { client });
  expect((await client.get('/api/releases')).json()).toMatchObject([
    { section: 'mine', createdBy: 'mine team (token)' },
  ]);
  const smuggled = await client.post('/api/releases/mine?live=true', await archiveOf('theirs', 'two'), {
    headers: { 'content-type': 'application/gzip' },
  });
  expect(smuggled.statusCode).toBe(400);
});

test('an archive that is too large is refused with the limit for releases', async () => {
  const headers = { 'content-type': 'application/gzip', 'content-length': String(101 * 2 ** 20) };
  const answer = await api.owner.post('/api/releases/large', Buffer.alloc(10), { headers });
  expect([answer.statusCode, answer.json().message]).toEqual([413, expect.stringContaining('100 MB')]);
});

test('OpenAPI leaves out the routes that only the shell calls', async () => {
  const { paths } = (await api.visitor.get('/api/openapi.json')).json();
  const described = Object.entries<object>(paths)
    .filter(([path]) => /^\/api\/(releases|previews)/.test(path))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method} ${path}`));
  expect(described).toEqual([
    'get /api/releases',
    'get /api/releases/{section}',
    'post /api/releases/{section}/{version}/preview',
    'delete /api/releases/{section}/{version}/preview',
    'delete /api/releases/{section}/live',
  ]);
});

const failure = { place: 'server', address: '/page', message: 'Broken.', stack: '', count: 1 };
const wayBack = async (section, version) =>
  (await shell().post('/_shell/way-back', { ...failure, section, version })).json().to;

test('a new release is rolled back by itself once, by however many replicas, and not if it is promoted again', async () => {
  const [, two, bad] = [
    await deploy('heal', 'one'),
    await deploy('heal', 'two'),
    await deploy('heal', 'bad'),
  ];
  const heal = () => shell().post('/_shell/heal', { ...failure, section: 'heal', version: bad, to: two });
  const answers = await Promise.all([heal(), heal()]);
  expect(answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([204, 409]);
  expect(await liveOf('heal')).toBe(two);
  expect(await wayBack('heal', two)).toBeUndefined();
  await makeLive('heal', 'promote', bad);
  expect(await wayBack('heal', bad)).toBeUndefined();
});

test('nothing goes back by itself after a day', async () => {
  const [one, two] = [await deploy('proved', 'one'), await deploy('proved', 'two')];
  expect(await wayBack('proved', two)).toBe(one);
  await sql`update release_steps set taken_at = now() - interval '25 hours' where section = 'proved'`.execute(
    api.db,
  );
  expect(await wayBack('proved', two)).toBeUndefined();
});

test("a flood of browsers' reports pushes out none of the server's failures", async () => {
  const name = { section: 'noisy', version: await deploy('noisy', 'one') };
  const flood = Array.from({ length: 30 }, (_, n) => ({
    ...failure,
    ...name,
    place: 'browser',
    message: `No. ${n}`,
  }));
  const unknown = { ...failure, ...name, version: 'unknown' };
  await shell().post('/_shell/failures', [
    { ...failure, ...name },
    { ...failure, ...name },
    unknown,
    ...flood,
  ]);
  const [{ failures }] = await historyOf('noisy');
  expect(failures).toHaveLength(21);
  expect(failures.at(-1)).toMatchObject({ place: 'server', count: 2 });
});

test("nobody without the shell's secret reports a failure or has a release rolled back", async () => {
  const [good, bad] = [await deploy('guarded', 'good'), await deploy('guarded', 'bad')];
  const { token } = (
    await api.owner.post('/api/deploy-tokens', { section: 'guarded', isTrusted: true })
  ).json();
  const report = { ...failure, section: 'guarded', version: bad, to: good };
  for (const client of [api.visitor, api.owner, api.clientFor(token), api.clientFor(`${shellSecret}!`)]) {
    for (const call of ['failures', 'way-back', 'alert', 'heal']) {
      const answer = await client.post(`/_shell/${call}`, call === 'failures' ? [report] : report);
      expect([answer.statusCode, answer.json().message]).toEqual([
        401,
        expect.stringContaining('SHELL_SECRET'),
      ]);
    }
  }
  expect(await liveOf('guarded')).toBe(bad);
  await shell().post('/_shell/heal', report);
  expect(await liveOf('guarded')).toBe(good);
  expect((await shell().get('/api/leads')).statusCode).toBe(401);
});

test("a release's server code goes only to a shell, the owner and its own section's token", async () => {
  const path = `/api/releases/private/${await deploy('private', 'words')}/archive`;
  const teamOf = async (section) =>
    api.clientFor((await api.owner.post('/api/deploy-tokens', { section, isTrusted: true })).json().token);
  const clients = [shell(), api.owner, await teamOf('private'), await teamOf('rival'), api.visitor];
  const answers = await Promise.all(clients.map((client) => client.get(path)));
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 403, 401]);
  expect(answers[2].rawPayload).toEqual(await archiveOf('private', 'words'));
  expect(answers[0].headers['cache-control']).toBe('no-store');
});
