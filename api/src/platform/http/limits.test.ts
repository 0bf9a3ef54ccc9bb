// The limits at their very edge, through the real routes. Those of an enquiry's fields are in leads/intake.test.ts,
// of pixels in media/pictures.test.ts, of logins in auth/auth.test.ts, and the row too many in import.test.ts.
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { MB } from '@parkota/api-contract/rules/uploads';
import { packRelease } from '@parkota/contract/release';
import { unzipSync, zipSync } from 'fflate';
import { formOf, jpeg, mp4, pdf, traces } from '../../testing/files';
import { importFile, workbook } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const WORDS = { title: 'A title', author: 'Asha', content: 'Words', description: 'Words' };
const NEEDED = {
  posts: {},
  bulletins: { pdf: [pdf(), 'a.pdf'] },
  'trending-topics': { trendingMedia: [mp4(), 'a.mp4'] },
};

const add = (kind, fields) =>
  api.owner.post(`/api/${kind}`, formOf({ ...WORDS, ...NEEDED[kind], ...fields }));
const outcomeOf = (answer) => [answer.statusCode, answer.json().message];
const paddedJpeg = async (bytes) => Buffer.concat([await jpeg(40, 30)], bytes);

test.each(Object.keys(NEEDED))('a title in %s may have 200 characters and no more', async (kind) => {
  const title = '😀'.repeat(200);
  expect((await add(kind, { title })).json().title).toBe(title);
  expect(outcomeOf(await add(kind, { title: `${title}a` }))).toEqual([400, expect.stringContaining('200')]);
});

test.each([
  ['posts', 'thumbnail', 5, paddedJpeg],
  ['bulletins', 'thumbnail', 5, paddedJpeg],
  ['bulletins', 'pdf', 10, pdf],
  ['trending-topics', 'pdf', 10, pdf],
  ['trending-topics', 'trendingMedia', 50, mp4],
])('in %s, the %s may have %i MB and not a byte more', async (kind, field, megabytes, make) => {
  expect((await add(kind, { [field]: [await make(megabytes * MB), 'a'] })).statusCode).toBe(201);
  const before = await traces(api.context);
  const refused = await add(kind, { [field]: [await make(megabytes * MB + 1), 'a'] });
  expect(outcomeOf(refused)).toEqual([413, expect.stringContaining(`${megabytes}MB`)]);
  expect(await traces(api.context)).toEqual(before);
});

test('a JSON body may have 1 MB and not a byte more', async () => {
  const send = (bytes) =>
    api.visitor.post('/api/enquiries', '{"name":"Asha","phone":"9876543210"}'.padEnd(bytes), {
      headers: { 'content-type': 'application/json' },
    });
  expect((await send(MB)).statusCode).toBe(201);
  expect(outcomeOf(await send(MB + 1))).toEqual([413, expect.stringContaining('1 MB')]);
});

test('an import may have 20 MB and not a byte more', async () => {
  const parts = unzipSync(
    workbook({
      Leads: [
        ['Name', 'Phone'],
        ['Ravi', 9000000002],
      ],
    }),
  );
  const withPicture = (bytes) =>
    zipSync({ ...parts, 'xl/media/image1.png': new Uint8Array(bytes) }, { level: 0 });
  const send = (bytes) => importFile(api.owner, withPicture(bytes - withPicture(0).length));
  expect(outcomeOf(await send(20 * MB + 1))).toEqual([413, expect.stringContaining('20 MB')]);
  expect((await send(20 * MB)).json()).toMatchObject({ added: 1, merged: 0 });
});

test('an import may have 100,000 rows', async () => {
  const file = `Name,Email\n${'R,r@b.in\n'.repeat(100_000)}`;
  const { added, merged, rejected } = (await importFile(api.owner, file, '?dryRun=true')).json();
  expect([added + merged, rejected]).toEqual([100_000, []]);
}, 180_000);

test('a release may have 100 MB unpacked, even if nothing in it compresses, and not a byte more', async () => {
  const manifest = { contract: 1, section: 'large', shared: {}, files: [], routes: [], navigation: [] };
  async function send(bytes) {
    const files = new Map([
      ['manifest.json', Buffer.from(JSON.stringify(manifest).padEnd(1024))],
      ['web/video.bin', Buffer.alloc(bytes - 1024)],
    ]);
    const archive = gzipSync(gunzipSync(await packRelease(files)), { level: 0 });
    return api.owner.post('/api/releases/large', archive, {
      headers: { 'content-type': 'application/gzip' },
    });
  }
  expect(outcomeOf(await send(100 * MB + 1))).toEqual([400, expect.stringContaining('100 MB')]);
  expect((await api.owner.get('/api/releases/large')).json()).toEqual([]);
  expect(outcomeOf(await send(100 * MB))).toEqual([200, undefined]);
});

test.each([
  ['enquiries', 200],
  ['leads', 200],
  ['posts', 100],
  ['bulletins', 100],
  ['trending-topics', 100],
])('a page of %s may have %i items and no more', async (list, limit) => {
  expect((await api.owner.get(`/api/${list}?limit=${limit}`)).statusCode).toBe(200);
  expect(outcomeOf(await api.owner.get(`/api/${list}?limit=${limit + 1}`))).toEqual([
    400,
    expect.stringContaining(String(limit)),
  ]);
});

test("an address's count of enquiries lasts ten minutes", async () => {
  const body = { name: 'Asha', phone: '9876543210' };
  const { headers } = await api.visitor.post('/api/enquiries', body, { remoteAddress: '203.0.113.1' });
  expect(headers).toMatchObject({ 'x-ratelimit-remaining': '599', 'x-ratelimit-reset': '600' });
});
