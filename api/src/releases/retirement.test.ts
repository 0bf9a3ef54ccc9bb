import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { defineKind, pageFields } from '@parkota/contract/fields';
import { archiveOf } from '../testing/releases';
import { useTestApi } from '../testing/test-api';
import { adoptBundledReleases } from './bundled-releases';
import { rollBackUntried } from './change-live';

const shellSecret = 'the-secret-that-shells-prove-themselves-with';
const api = useTestApi({ adminUrl: 'https://admin.site.example', shellSecret });

const send = async (section, words, built, { live = true, path } = {}) =>
  api.owner.post(`/api/releases/${section}?live=${live}`, await archiveOf(section, words, path, built), {
    headers: { 'content-type': 'application/gzip' },
  });
const deploy = async (section, words, built, options?) =>
  (await send(section, words, built, options)).json().version;
const historyOf = async (section) => (await api.owner.get(`/api/releases/${section}`)).json();
const liveOf = async (section) => (await historyOf(section)).find(({ live }) => live);
const noticesOf = (section) =>
  api.db.selectFrom('notices').select(['title', 'text']).where('title', 'like', `%"${section}"%`).execute();

async function startWith(section, words, built, path?) {
  const file = join(api.context.config.dataFolder, 'release.tgz');
  await writeFile(file, await archiveOf(section, words, path, built));
  await adoptBundledReleases(api.context, [file]);
  return liveOf(section);
}

/** Every way by which a stored release, or its archive, could reach visitors again. */
async function expectNoWayBack(section, version, built, cause) {
  const before = await historyOf(section);
  const base = `/api/releases/${section}`;
  const answers = [
    await api.owner.put(`${base}/live`, { action: 'rollback', version }),
    await api.owner.put(`${base}/live`, { action: 'promote', version }),
    await api.owner.post(`${base}/${version}/preview`),
    await api.owner.post(`${base}/checks`, { version, isDryRun: true, contract: 2, ...built }),
    await send(section, 'built again', built),
    await send(section, 'built again', built, { live: false }),
  ];
  for (const answer of answers)
    expect([answer.statusCode, answer.json().message]).toEqual([409, expect.stringContaining(cause)]);
  await expect(rollBackUntried(api.context, { section, by: 'operator' })).rejects.toThrow(cause);

  const shell = api.clientFor(shellSecret);
  const failure = {
    section,
    version: (await liveOf(section)).version,
    place: 'server',
    address: '/',
    message: 'Broken.',
    stack: '',
    count: 1,
  };
  expect((await shell.post('/_shell/way-back', failure)).json()).toEqual({});
  expect((await shell.post('/_shell/heal', { ...failure, to: version })).statusCode).toBe(409);

  expect(await historyOf(section)).toEqual(before);
  expect(before.find((release) => release.version === version)).toMatchObject({
    rollbackTarget: false,
    retiredBecause: expect.stringContaining(cause),
  });
}

test("an upgrade replaces a team's admin that names no API, tells the owner once, and never lets it back", async () => {
  await startWith('content', 'first', {});
  const theirs = await deploy('content', 'theirs', {});
  const bundled = await startWith('content', 'second', { apiVersion: 1 });
  expect(bundled).toMatchObject({ createdBy: null, retiredBecause: null, wentLive: { action: 'bundle' } });
  await expectNoWayBack('content', theirs, {}, 'built for an earlier API');

  expect(await startWith('content', 'second', { apiVersion: 1 })).toEqual(bundled);
  expect(await noticesOf('content')).toEqual([
    { title: 'The upgrade replaced the release of "content"', text: expect.stringContaining(theirs) },
  ]);
});

test("a team's admin stays through upgrades that keep its API, and gives way to the first that does not", async () => {
  const theirs = await deploy('content', 'theirs, ported', { apiVersion: 1 });
  expect((await startWith('content', 'third', { apiVersion: 1 })).version).toBe(theirs);
  expect((await send('content', 'early', { apiVersion: 2 })).json().message).toContain('a later API');

  expect((await startWith('content', 'fourth', { apiVersion: 2 })).createdBy).toBeNull();
  await expectNoWayBack('content', theirs, { apiVersion: 1 }, 'built for an earlier API');
});

test('a retired admin stays while its successor does not fit, and the owner is told what is in the way', async () => {
  const old = await liveOf('content');
  await deploy('squatter', 'one', {}, { path: '/wanted' });
  expect(await startWith('content', 'fifth', { apiVersion: 3 }, '/wanted')).toMatchObject({
    version: old.version,
    retiredBecause: expect.stringContaining('earlier API'),
  });
  expect(await noticesOf('content')).toContainEqual({
    title: 'The section "content" needs a newer release',
    text: expect.stringContaining('/wanted is taken: the section "squatter"'),
  });

  await api.owner.delete('/api/releases/squatter/live');
  const { version } = (await historyOf('content')).find(({ heldBack }) => heldBack);
  await api.owner.put('/api/releases/content/live', { action: 'promote', version });
  expect(await liveOf('content')).toMatchObject({ version, retiredBecause: null });
});

const BEFORE_DOCUMENTS = { contract: 1 };
const HIDES_EDITS = "would not show the owner's edits";

function withKinds(name) {
  const data = { title: 'New', description: 'A page.' };
  const documents = ['shown', 'hidden'].map((slug) => ({
    slug,
    path: `/${name}-${slug}`,
    data,
    earlier: { ...data, title: 'Old' },
  }));
  return {
    kinds: [{ ...defineKind({ label: 'Page', fields: pageFields, documents }), name, hasPage: true }],
  };
}

const readDocument = async (id) => (await api.owner.get(`/api/documents/${id}`)).json();

test("an upgrade replaces a team's release from before documents, and keeps the wording that visitors saw", async () => {
  const theirs = await deploy('policies', 'theirs', BEFORE_DOCUMENTS, { path: '/policy-shown' });
  expect((await startWith('policies', 'bundled', withKinds('policy'))).createdBy).toBeNull();
  expect(await readDocument('policy.shown')).toMatchObject({ title: 'Old', hasNewWording: true });
  expect(await noticesOf('policies')).toMatchObject([{ text: expect.stringContaining(HIDES_EDITS) }]);
  await expectNoWayBack('policies', theirs, BEFORE_DOCUMENTS, HIDES_EDITS);

  await api.owner.delete('/api/releases/policies/live');
  expect((await send('policies', 'theirs', BEFORE_DOCUMENTS)).json().message).toContain(HIDES_EDITS);
});

test("a team's own section that had gone back to before documents returns to its last release with kinds", async () => {
  const first = await deploy('careers', 'first', BEFORE_DOCUMENTS);
  const second = await deploy('careers', 'second', withKinds('job'));
  await deploy('careers', 'only previewed', withKinds('job'), { live: false });
  const { version } = await readDocument('job.hidden');
  await api.owner.put('/api/documents/job.hidden', { version, status: 'hidden' });
  // Only an earlier Parkota allowed this.
  await api.db.updateTable('liveReleases').set({ version: first }).where('section', '=', 'careers').execute();

  await adoptBundledReleases(api.context, []);
  expect((await liveOf('careers')).version).toBe(second);
  expect((await readDocument('job.hidden')).status).toBe('hidden');
  expect(await noticesOf('careers')).toMatchObject([{ text: expect.stringContaining(`${second} is live`) }]);
  await expectNoWayBack('careers', first, BEFORE_DOCUMENTS, HIDES_EDITS);
});

test('a section that has no kinds keeps its releases of the first contract, even while it previews one with kinds', async () => {
  const first = await deploy('notes', 'first', BEFORE_DOCUMENTS);
  await deploy('notes', 'previewed', withKinds('note'), { live: false });
  await adoptBundledReleases(api.context, []);
  expect(await liveOf('notes')).toMatchObject({ version: first, retiredBecause: null });

  await deploy('notes', 'second', { contract: 2 });
  expect(await rollBackUntried(api.context, { section: 'notes', by: 'operator' })).toBe(first);
  expect(await noticesOf('notes')).toEqual([]);
});
