import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { archiveOf } from '../../testing/releases';
import { useTestApi } from '../../testing/test-api';
import { trialsOn } from '../../testing/trials';
import { adoptBundledReleases } from '../bundled-releases';
import { rollBackUntried } from '../change-live';
import { pruneReleases } from '../prune';

const shellSecret = 'the-secret-that-shells-prove-themselves-with';
const api = useTestApi({ shellSecret });
const { send, deploy, historyOf, makeLive, trial, sharesOf, noticesOf } = trialsOn(api);

afterEach(() => sql`update trials set ended_at = now() where ended_at is null`.execute(api.db));

async function stage(section, options = {}) {
  const [earlier, live] = [await deploy(section, 'earlier'), await deploy(section, 'live')];
  return { earlier, live, staged: await deploy(section, 'staged', { share: 10, ...options }) };
}

async function startWith(section, words, built?) {
  const file = join(api.context.config.dataFolder, 'release.tgz');
  await writeFile(file, await archiveOf(section, words, undefined, built));
  await adoptBundledReleases(api.context, [file]);
}

test('a staged release gets its share, a promotion gives it everyone, and a rollback then undoes that', async () => {
  const { live, staged } = await stage('up');
  expect(await sharesOf('up')).toEqual({ [live]: 90, [staged]: 10 });
  expect(await trial()).toMatchObject({ section: 'up', version: staged, share: 10 });
  await makeLive('up', 'promote', staged);
  expect([await sharesOf('up'), await trial()]).toEqual([{ [staged]: 100 }, undefined]);
  await makeLive('up', 'rollback', live);
  expect(await sharesOf('up')).toEqual({ [live]: 100 });
});

test('a rollback ends the trial and goes no further, even when two people ask at once', async () => {
  const { earlier, live, staged } = await stage('down');
  expect((await historyOf('down')).find(({ rollbackTarget }) => rollbackTarget).version).toBe(live);
  expect((await makeLive('down', 'rollback', earlier)).json().message).toContain('has just begun');
  const answers = await Promise.all([1, 2].map(() => makeLive('down', 'rollback', live)));
  expect(answers.map((answer) => answer.json().endedTrial).filter(Boolean)).toEqual([staged]);
  expect(await sharesOf('down')).toEqual({ [live]: 100 });
  expect((await historyOf('down')).find(({ rollbackTarget }) => rollbackTarget).version).toBe(earlier);

  await send('down', 'staged', { share: 10 });
  expect(await rollBackUntried(api.context, { section: 'down', by: 'the operator' })).toBe(live);
  expect(await trial()).toBeUndefined();
});

test('the files of a release that was staged stay, for the tabs that are open on it', async () => {
  const { live, staged } = await stage('tabs');
  await sql`update releases set last_used_at = now() - interval '40 days' where section = 'tabs'`.execute(
    api.db,
  );
  await pruneReleases.run(api.context, {});
  expect(await historyOf('tabs')).toHaveLength(3);
  await makeLive('tabs', 'rollback', live);
  await pruneReleases.run(api.context, {});
  await api.owner.delete(`/api/releases/tabs/${staged}/preview`);
  expect((await api.visitor.get(`/api/releases/tabs/${staged}/state`)).json().hasBeenLive).toBe(true);
});

test('a changed share keeps the sides, another build draws them again, and a repeat changes nothing', async () => {
  await stage('more');
  const first = await trial();
  expect((await send('more', 'staged', { share: 10 })).json()).toMatchObject({ changed: false, share: 10 });
  expect((await send('more', 'live', { share: 30 })).json().changed).toBe(false);
  expect(await trial()).toEqual(first);
  for (const share of [20, 50]) await send('more', 'staged', { share });
  expect(await trial()).toEqual({ ...first, id: first.id + 2, share: 50 });
  await send('more', 'mended', { share: 50 });
  expect(await trial()).toMatchObject({ id: first.id + 3, firstId: first.id + 3 });
});

test.each([
  ['a deploy of another build', 'replaced', (section) => send(section, 'another')],
  ['a deploy of the live build', 'repeated', (section) => send(section, 'live')],
  ['withdrawing the section', 'withdrawn', (section) => api.owner.delete(`/api/releases/${section}/live`)],
])('%s ends the trial', async (name, section, act) => {
  await stage(section);
  await deploy('bystander', name);
  expect((await trial()).section).toBe(section);
  await act(section);
  expect(await trial()).toBeUndefined();
});

test('of two sections that stage at once, one is refused and nothing of it is stored', async () => {
  const sections = ['left', 'right'];
  for (const section of sections) await deploy(section, 'live');
  const answers = await Promise.all(sections.map((section) => send(section, 'staged', { share: 5 })));
  const refused = answers.find(({ statusCode }) => statusCode === 409);
  expect(refused.json().message).toContain(`"${(await trial()).section}" is in a trial`);
  expect((await Promise.all(sections.map(historyOf))).flat()).toHaveLength(3);
});

test('a share that is none, or a section with no live release, is refused with the cause', async () => {
  await deploy('odd', 'live');
  for (const share of [0, 100, 2.5, -1])
    expect((await send('odd', 'staged', { share })).json().message).toContain('from 1 to 99');
  expect((await send('odd', 'staged', { share: 'ten' })).statusCode).toBe(400);
  expect((await send('first', 'staged', { share: 10 })).json().message).toContain('no live release');
  expect([await historyOf('first'), await trial()]).toEqual([[], undefined]);
});

test('the addresses of a staged release must be free, and are then its own', async () => {
  await deploy('holder', 'live', { path: '/held' });
  await stage('claims', { path: '/claimed' });
  expect((await send('claims', 'greedy', { share: 10, path: '/held' })).json().message).toContain('is taken');
  expect((await send('holder', 'next', { path: '/claimed' })).json().message).toContain('is taken');
  const redirect = await api.owner.post('/api/redirects', { from: '/claimed', to: '/held' });
  expect(redirect.json().message).toContain('"claims"');
});

test('a failure on the server ends the trial once, leaves the live release alone, and tells the owner', async () => {
  const { live, staged } = await stage('ill');
  const report = { section: 'ill', version: staged, to: live, place: 'server', count: 1, stack: '' };
  const heal = () =>
    api.clientFor(shellSecret).post('/_shell/heal', { ...report, address: '/ill', message: 'No projector' });
  await Promise.all([heal(), heal()]);
  expect(await sharesOf('ill')).toEqual({ [live]: 100 });
  expect((await historyOf('ill'))[0].rolledBack.reason).toContain('No projector');
  expect(await noticesOf('ill')).toMatchObject([{ title: 'The trial of "ill" was ended' }]);
});

test('a trial outlasts a restart and an upgrade, unless that retires its release', async () => {
  await startWith('kept', 'bundled', { apiVersion: 1 });
  await deploy('kept', 'staged', { share: 10, built: { apiVersion: 1 } });
  const shares = await sharesOf('kept');
  for (const words of ['bundled', 'upgraded']) await startWith('kept', words, { apiVersion: 1 });
  expect([await sharesOf('kept'), Object.values(shares).length]).toEqual([shares, 2]);

  await startWith('kept', 'upgraded again', { apiVersion: 2 });
  expect(Object.values(await sharesOf('kept'))).toEqual([100]);
  expect((await noticesOf('kept'))[0].text).toContain('built for an earlier API');
});

test('code that could read the login leaves its trial when its token is revoked, or loses its trust', async () => {
  for (const [section, distrust] of Object.entries({
    revoked: (id) => api.owner.delete(`/api/deploy-tokens/${id}`),
    doubted: (id) => api.owner.patch(`/api/deploy-tokens/${id}`, { isTrusted: false }),
  })) {
    const { id, token } = (await api.owner.post('/api/deploy-tokens', { section, isTrusted: true })).json();
    await stage(section, { client: api.clientFor(token) });
    expect((await trial()).section).toBe(section);
    await distrust(id);
    expect(await trial()).toBeUndefined();
  }
});
