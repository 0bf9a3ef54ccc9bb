import { createHash } from 'node:crypto';
import { brotliCompressSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { blocks, group } from '@parkota/contract/fields';
import { kindOf, sectionOf } from '../../testing/section';
import { useTestApi } from '../../testing/test-api';

const KB = 1024;
const api = useTestApi({ adminUrl: 'https://admin.site.example', shellScriptBytes: 100 * KB });

/** It does not compress. */
const noise = (kilobytes) => createHash('shake256', { outputLength: kilobytes * KB }).digest();
const pageOf = (path, kilobytes, files = {}) => ({
  manifest: { routes: [{ kind: 'page', path, files: ['1.js'] }] },
  files: { 'web/1.js': noise(kilobytes), 'web/lazy.js': noise(300), ...files },
});
const createToken = (body) => api.owner.post('/api/deploy-tokens', body);

test("a page is weighed with the shell's script, against the live release and the owner's budget", async () => {
  const heavy = sectionOf(api, 'heavy');
  const [light] = (await heavy.upload(pageOf('/heavy', 90))).review.weights;
  expect([Math.round(light.bytes / KB), light.before]).toEqual([190, null]);

  const forged = { 'web/1.js.br': brotliCompressSync('small') };
  for (const query of ['live=true', 'mode=live&share=10', 'mode=check'])
    expect((await heavy.upload(pageOf('/heavy', 110, forged), query)).fields).toEqual({
      overBudget:
        "It is over the site's budget of 200 KB of script for a page: /heavy at 211 KB (now 191 KB).",
    });
  const { version } = await heavy.upload(pageOf('/heavy', 110), 'mode=preview');
  // As for releases that were stored before pages were weighed.
  await api.db.updateTable('releases').set({ pageScripts: null }).execute();
  expect((await heavy.makeLive({ version, action: 'promote' })).statusCode).toBe(409);
  const waived = await heavy.makeLive({ version, action: 'promote', waive: ['overBudget'] });
  expect(waived.json().review.weights).toMatchObject([{ page: '/heavy', before: light.bytes }]);
  expect(await heavy.upload(pageOf('/heavy', 110))).toMatchObject({ status: 200, changed: false });

  await heavy.upload(pageOf('/heavy', 10));
  expect(await heavy.rollBack()).toMatchObject({ status: 200, version });

  const { token } = (await createToken({ section: 'heavy' })).json();
  const setBudget = async (kilobytes, client = api.owner) =>
    (await client.put('/api/script-budget', { kilobytes })).statusCode;
  expect([await setBudget(300, api.clientFor(token)), await setBudget(0), await setBudget(300)]).toEqual([
    401, 400, 200,
  ]);
  expect(await heavy.upload(pageOf('/heavy', 150))).toMatchObject({ status: 200 });
  await setBudget(200);
});

test("a block counts for the pages that can show it, and only the admin's own pages are exempt", async () => {
  const kinds = [kindOf('plain', {}), kindOf('built', { parts: blocks('Parts', { map: group('Map', {}) }) })];
  const manifest = {
    kindPages: kinds.map(({ name }) => ({ name, files: [] })),
    blocks: { 'map-block.tsx': ['2.js'] },
  };
  const { message } = await sectionOf(api, 'built').upload({
    kinds,
    manifest,
    files: { 'web/2.js': noise(150) },
  });
  expect(message).toMatch(/page: built pages at 251 KB\.$/);

  expect(await sectionOf(api, 'content').upload(pageOf('/admin/leads', 150))).toMatchObject({ status: 200 });
  expect(await sectionOf(api, 'content').upload(pageOf('/blog', 150))).toMatchObject({ status: 409 });
});

test('a release that the browser check refused goes live only knowingly, or once it has passed', async () => {
  const shaky = sectionOf(api, 'shaky');
  const { version } = await shaky.upload(pageOf('/shaky', 1), 'mode=candidate');
  const report = (faults) => api.owner.put(`/api/releases/shaky/${version}/browser-check`, { faults });
  await report(['/shaky failed in a browser: Broken.']);
  const fields = { failedInBrowser: expect.stringContaining('Broken.') };
  expect((await shaky.makeLive({ version, action: 'promote' })).json().fields).toEqual(fields);
  expect((await shaky.upload(pageOf('/shaky', 1))).fields).toEqual(fields);
  expect(await shaky.upload(pageOf('/shaky', 1), 'mode=check&waive=failedInBrowser')).toMatchObject({
    status: 200,
  });
  const client = api.clientFor((await createToken({ section: 'shaky', previewOnly: true })).json().token);
  await client.put(`/api/releases/shaky/${version}/browser-check`, { faults: [] });
  expect((await shaky.makeLive({ version, action: 'promote' })).json().fields).toEqual(fields);
  const own = (await shaky.upload(pageOf('/shaky', 2), 'mode=preview', client)).version;
  await client.put(`/api/releases/shaky/${own}/browser-check`, { faults: ['Broken.'] });
  expect((await shaky.makeLive({ version: own, action: 'promote' })).json().fields).toEqual(fields);
  await report([]);
  expect((await shaky.makeLive({ version, action: 'promote' })).statusCode).toBe(200);
});

test('a token for previews changes nothing that visitors get', async () => {
  const shown = sectionOf(api, 'shown');
  const client = api.clientFor((await createToken({ section: 'shown', previewOnly: true })).json().token);
  const earlier = (await shown.upload(pageOf('/shown', 1))).version;
  const live = (await shown.upload(pageOf('/shown', 2))).version;
  const send = (query) => shown.upload(pageOf('/shown', 3), query, client);
  for (const query of ['live=true', 'mode=live&share=10', 'mode=candidate'])
    expect((await send(query)).status).toBe(403);
  expect((await send('mode=check')).status).toBe(200);
  const { version, previewPath } = await send('mode=preview&share=10');
  expect(previewPath).toBeTruthy();
  for (const step of [
    { version, action: 'promote' },
    { version, action: 'deploy', share: 10 },
    { version: earlier, action: 'rollback' },
  ])
    expect((await shown.makeLive(step, client)).statusCode).toBe(403);
  expect((await shown.history()).filter(({ share }) => share)).toMatchObject([{ version: live, share: 100 }]);
});

test('a token that has expired is refused, and its previews end with it', async () => {
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  for (const expiresAt of [inDays(-1), inDays(4000), 'tomorrow'])
    expect((await createToken({ section: 'brief', expiresAt })).json().fields).toHaveProperty('expiresAt');
  const expiresAt = inDays(0.1);
  const { id, token } = (await createToken({ section: 'brief', expiresAt })).json();
  const brief = sectionOf(api, 'brief');
  const { previewPath } = await brief.upload({}, 'mode=preview', api.clientFor(token));
  expect((await brief.history())[0].previewEndsAt).toBe(expiresAt);

  await api.db
    .updateTable('deployTokens')
    .set({ expiresAt: inDays(-1) })
    .where('id', '=', id)
    .execute();
  expect(await brief.upload({}, 'mode=preview', api.clientFor(token))).toMatchObject({
    status: 401,
    message: expect.stringContaining('expired on'),
  });
  expect((await api.visitor.get(`/api/previews/${previewPath.split('/').at(-1)}`)).statusCode).toBe(404);
  expect((await api.owner.get('/api/deploy-tokens')).json().at(-1)).toMatchObject({ id, isExpired: true });
});

test('what a page fetches by itself in a browser counts, whatever the manifest names', async () => {
  const eager = sectionOf(api, 'eager');
  const { version } = await eager.upload(pageOf('/eager', 1), 'mode=candidate');
  const report = (scripts) =>
    api.owner.put(`/api/releases/eager/${version}/browser-check`, {
      faults: [],
      loaded: [{ path: '/eager', scripts }],
    });
  const overBudget = expect.stringContaining('/eager in a browser at 402 KB');
  expect((await report(['1.js', 'lazy.js'])).json().objections).toEqual([
    { waiver: 'overBudget', message: overBudget },
  ]);
  expect((await eager.makeLive({ version, action: 'deploy' })).json().fields).toEqual({ overBudget });
  // The same files again, from a machine without a browser.
  expect((await eager.upload(pageOf('/eager', 1))).fields).toEqual({ overBudget });

  expect((await report(['1.js', 'unknown.js'])).json().weights).toMatchObject([{ page: '/eager' }]);
  expect((await eager.makeLive({ version, action: 'deploy' })).statusCode).toBe(200);
});
