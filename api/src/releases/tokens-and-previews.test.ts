import { Readable } from 'node:stream';
import { beforeEach, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { archiveOf } from '../testing/releases';
import { useTestApi } from '../testing/test-api';
import { wayBackFrom } from './heal';
import { tellOfPausedTokens } from './paused-tokens';

const ADMIN_URL = 'https://admin.site.example';
const api = useTestApi();

const setAdminUrl = (adminUrl?: string) => void Object.assign(api.context.config, { adminUrl });
beforeEach(() => setAdminUrl(ADMIN_URL));

const askForToken = (section, isTrusted?) => api.owner.post('/api/deploy-tokens', { section, isTrusted });
const setTrust = ({ id }, isTrusted) => api.owner.patch(`/api/deploy-tokens/${id}`, { isTrusted });
const revoke = ({ id }) => api.owner.delete(`/api/deploy-tokens/${id}`);
const historyOf = async (section) => (await api.owner.get(`/api/releases/${section}`)).json();
const ownersPreview = ({ section, version }) => `/api/releases/${section}/${version}/preview`;
const stateOf = async ({ section, version }) =>
  (await api.visitor.get(`/api/releases/${section}/${version}/state`)).json();
const opens = async (path) =>
  (await api.visitor.get(`/api/previews/${path.split('/').at(-1)}`)).statusCode === 200;

async function teamOf(section, isTrusted?) {
  const { id, token } = (await askForToken(section, isTrusted)).json();
  const client = api.clientFor(token);
  const send = async (words, live = false) =>
    client.post(`/api/releases/${section}?live=${live}`, await archiveOf(section, words), {
      headers: { 'content-type': 'application/gzip' },
    });
  return { id, client, send, upload: async (words, live?) => (await send(words, live)).json() };
}

test('a token that could reach the login is made only if it is trusted, and the refusal says what to do', async () => {
  expect((await askForToken('labs')).json()).toMatchObject({ isTrusted: false, pausedBecause: null });
  const forAdmin = await askForToken('content');
  expect([forAdmin.statusCode, forAdmin.json().message]).toEqual([409, expect.stringContaining('--trusted')]);
  setAdminUrl(undefined);
  const forLabs = await askForToken('labs', false);
  expect([forLabs.statusCode, forLabs.json().message]).toEqual([
    409,
    expect.stringMatching(/ADMIN_URL.*--trusted/),
  ]);
  expect((await api.owner.get('/api/deploy-tokens')).json()).toHaveLength(1);

  for (const section of ['labs', 'content']) {
    expect((await (await teamOf(section, true)).send('one')).statusCode).toBe(200);
  }
});

test('a token and its previews are paused without ADMIN_URL, until it is set or the token is trusted', async () => {
  const team = await teamOf('paused');
  const release = await team.upload('one');
  const works = async () => [
    (await team.client.get('/api/releases')).statusCode,
    await opens(release.previewPath),
    (await stateOf(release)).hasPreview,
  ];

  setAdminUrl(undefined);
  expect(await works()).toEqual([403, false, false]);
  expect((await team.send('two', true)).json().message).toMatch(/is paused.*ADMIN_URL.*trusted/);
  expect(await historyOf('paused')).toMatchObject([{ previewPath: '', previewEndsAt: null }]);
  expect((await team.client.patch(`/api/deploy-tokens/${team.id}`, { isTrusted: true })).statusCode).toBe(
    401,
  );

  setAdminUrl(ADMIN_URL);
  expect(await works()).toEqual([200, true, true]);
  setAdminUrl(undefined);
  await setTrust(team, true);
  expect(await works()).toEqual([200, true, true]);
  await setTrust(team, false);
  expect(await works()).toEqual([403, false, false]);
});

test('the owner is told of a pause once, however often the site starts, and of the next pause again', async () => {
  await teamOf('told');
  async function startWith(adminUrl?: string) {
    setAdminUrl(adminUrl);
    await tellOfPausedTokens(api.context);
    return (await api.db.selectFrom('notices').select('id').where('text', 'like', '%"told team"%').execute())
      .length;
  }
  const counts = [];
  for (const adminUrl of [ADMIN_URL, undefined, undefined, ADMIN_URL, undefined])
    counts.push(await startWith(adminUrl));
  expect(counts).toEqual([0, 1, 1, 1, 2]);
});

test('a preview ends after twelve hours, and uploading it again does not revive the old link', async () => {
  const team = await teamOf('timed');
  const age = (minutes) =>
    sql`update previews set ends_at = ends_at - make_interval(mins => ${minutes}) where section = 'timed'`.execute(
      api.db,
    );
  const first = await team.upload('one');
  await age(719);
  expect(await opens(first.previewPath)).toBe(true);
  expect(await team.upload('one')).toEqual(first);
  await age(719);
  expect(await opens(first.previewPath)).toBe(true);
  await age(1);
  expect(await opens(first.previewPath)).toBe(false);
  expect(await stateOf(first)).toEqual({ hasBeenLive: false, hasPreview: false });

  const second = await team.upload('one');
  expect([await opens(first.previewPath), await opens(second.previewPath)]).toEqual([false, true]);
});

test("revoking a token ends its own previews, and withdrawing the section ends everyone's", async () => {
  const [leaving, staying] = [await teamOf('shared'), await teamOf('shared')];
  const [theirs, ours] = [await leaving.upload('one'), await staying.upload('one')];
  await revoke(leaving);
  expect([await opens(theirs.previewPath), await opens(ours.previewPath)]).toEqual([false, true]);

  await staying.upload('two', true);
  await api.owner.delete('/api/releases/shared/live');
  expect(await opens(ours.previewPath)).toBe(false);
});

test("the owner's own preview of an untrusted token's release never runs beside the login", async () => {
  const team = await teamOf('foreign');
  const release = await team.upload('one');
  await revoke(team);
  const { path } = (await api.owner.post(ownersPreview(release))).json();
  expect(await opens(path)).toBe(true);

  setAdminUrl(undefined);
  expect(await opens(path)).toBe(false);
  const refused = await api.owner.post(ownersPreview(release));
  expect([refused.statusCode, refused.json().message]).toEqual([409, expect.stringContaining('ADMIN_URL')]);

  await (await teamOf('foreign', true)).upload('one');
  expect(await opens(path)).toBe(true);
});

test('revoking a trusted token ends the trust in what it never made live, and the links that the owner made to it', async () => {
  setAdminUrl(undefined);
  const team = await teamOf('stolen', true);
  const [shown, waiting] = [await team.upload('one', true), await team.upload('two')];
  const { path } = (await api.owner.post(ownersPreview(waiting))).json();
  await revoke(team);
  expect((await api.owner.post(ownersPreview(waiting))).statusCode).toBe(409);
  expect((await api.owner.post(ownersPreview(shown))).statusCode).toBe(200);
  setAdminUrl(ADMIN_URL);
  expect(await opens(path)).toBe(false);
});

test('the owner deletes a preview, and a release that has been live loses only its links', async () => {
  const team = await teamOf('tidy');
  const [old, draft] = [await team.upload('one'), await team.upload('draft')];
  for (const words of ['one', 'two']) await team.upload(words, true);
  for (const release of [old, draft]) {
    expect((await api.owner.delete(ownersPreview(release))).statusCode).toBe(204);
    expect(await opens(release.previewPath)).toBe(false);
  }
  expect(await historyOf('tidy')).toMatchObject([
    { live: true },
    { version: old.version, rollbackTarget: true },
  ]);
  expect(await stateOf(old)).toEqual({ hasBeenLive: true, hasPreview: false });
  expect(await api.context.storage.get(`releases/tidy/${draft.version}.tgz`)).toBeFalsy();
  expect((await api.owner.delete(ownersPreview(draft))).statusCode).toBe(404);
});

test('a token that is revoked or paused while its upload is on the way deploys nothing', async () => {
  setAdminUrl(undefined);
  const ways = [
    ['cut', revoke, 401],
    ['doubted', (team) => setTrust(team, false), 403],
  ] as const;
  for (const [section, end, status] of ways) {
    const team = await teamOf(section, true);
    const stored = await team.upload('one');
    async function* slowArchive() {
      await end(team);
      yield await archiveOf(section, 'one');
    }
    const answer = await team.client.post(
      `/api/releases/${section}?live=true`,
      Readable.from(slowArchive()),
      {
        headers: { 'content-type': 'application/gzip' },
      },
    );
    expect(answer.statusCode).toBe(status);
    expect(await historyOf(section)).toMatchObject([{ version: stored.version, live: false }]);
  }
});

test("an untrusted token's release is not promoted beside the login, until the token is trusted", async () => {
  const team = await teamOf('waiting');
  const { version } = await team.upload('one');
  const promote = () => api.owner.put('/api/releases/waiting/live', { version, action: 'promote' });
  setAdminUrl(undefined);
  const refused = await promote();
  expect([refused.statusCode, refused.json().message]).toEqual([409, expect.stringContaining('ADMIN_URL')]);
  await setTrust(team, true);
  expect((await promote()).statusCode).toBe(200);
});

test('a live release that can read the login is named, even once its token is revoked, and never returns by itself', async () => {
  const team = await teamOf('exposed');
  const { version } = await team.upload('one', true);
  const risks = async () => (await historyOf('exposed')).map(({ untrustedBecause }) => untrustedBecause);
  expect(await risks()).toEqual([null]);

  setAdminUrl(undefined);
  await tellOfPausedTokens(api.context);
  const told = await api.db.selectFrom('notices').select('text').orderBy('id', 'desc').executeTakeFirst();
  expect(told.text).toMatch(/The live release of "exposed" .* can read your login now/);
  await revoke(team);
  expect(await risks()).toEqual([expect.stringContaining('ADMIN_URL')]);

  const replacement = await (await teamOf('exposed', true)).upload('two', true);
  expect(await risks()).toEqual([null, expect.any(String)]);
  const name = { section: 'exposed', version: replacement.version };
  expect(await wayBackFrom(api.context, name)).toBeUndefined();
  setAdminUrl(ADMIN_URL);
  expect(await wayBackFrom(api.context, name)).toBe(version);
});
