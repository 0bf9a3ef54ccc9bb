import { expect, test } from '@jest/globals';
import {
  defineKind,
  file,
  list,
  pageFields,
  picture,
  richText,
  text,
  longText,
} from '@parkota/contract/fields';
import { packRelease } from '@parkota/contract/release';
import { sql } from 'kysely';
import { formOf, pdf } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { pathOf, storeBuffer, toPicture } from '../media';

const api = useTestApi();

const words = (title) => ({ title, description: `About ${title}.`, promise: 'Open all night' });
const lab = (fields = {}) => ({
  ...defineKind({
    label: 'Lab',
    plural: 'Labs',
    catalogue: 'Labs',
    claims: ['promise', 'description'],
    fields: {
      ...pageFields,
      promise: text('Promise'),
      notes: list('Notes', longText('Note'), { optional: true, max: 200 }),
      chapters: list('Chapters', richText('Chapter'), { optional: true }),
      photo: picture('Photo'),
      report: file('Report'),
      ...fields,
    },
    documents: [
      { slug: 'home', path: '/', isFixed: true, data: words('Home') },
      ...['red', 'blue', 'green'].map((slug) => ({
        slug,
        path: `/${slug}`,
        aliases: [`/${slug}-team`],
        data: words(slug),
      })),
    ],
  }),
  name: 'lab',
  hasPage: true,
});

async function deploy(section, kinds, paths: string[] = [], contract = 2) {
  const routes = paths.map((path) => ({ kind: 'page', path, files: [] }));
  const manifest = { contract, section, shared: {}, files: [], routes, navigation: [] };
  const files = Object.entries({ 'manifest.json': manifest, 'kinds.json': kinds });
  const archive = await packRelease(
    new Map(files.map(([name, json]) => [name, Buffer.from(JSON.stringify(json))])),
  );
  return api.owner.post(`/api/releases/${section}?live=true`, archive, {
    headers: { 'content-type': 'application/gzip' },
  });
}

const get = async (path) => (await api.owner.get(path)).json();
const put = async (id, changes) =>
  api.owner.put(`/api/documents/${id}`, { version: (await get(`/api/documents/${id}`)).version, ...changes });
const add = (path, more = {}) => api.owner.post('/api/documents', { kind: 'lab', path, ...more });
const ids = async (query) => (await get(`/api/documents?${query}`)).items.map(({ id }) => id);

test('editors find a document by its kind, any of its addresses or its words; counsellors cannot', async () => {
  expect((await deploy('labs', [lab()], ['/rooms/:id'])).statusCode).toBe(200);
  await put('lab.blue', { path: 'navy/', data: { notes: ['It is 100% साइबर, day and night.'] } });
  for (const path of ['/navy', '/Blue/', '/blue-team'])
    expect(await ids(`path=${path}`)).toEqual(['lab.blue']);
  expect((await get(`/api/documents?q=${encodeURIComponent('साइबर 100%')}`)).items).toMatchObject([
    { id: 'lab.blue', excerpt: expect.stringContaining('100% साइबर') },
  ]);
  expect(await ids('q=ABOUT GREEN')).toEqual(['lab.green']);
  expect(await ids('kind=none')).toEqual([]);
  expect((await (await api.staff('editor')).get('/api/documents')).statusCode).toBe(200);
  expect((await (await api.staff('counsellor')).get('/api/documents')).statusCode).toBe(403);
});

test('of two saves of one version, one is taken; a draft changes no page and is no version', async () => {
  const { version } = await get('/api/documents/lab.red');
  const saves = await Promise.all(
    ['One', 'Two'].map((title) => api.owner.put('/api/documents/lab.red', { version, data: { title } })),
  );
  expect(saves.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([200, 409]);

  const before = await get('/api/site');
  for (let typed = 0; typed < 55; typed++) await put('lab.red', { draft: true, data: { title: '' } });
  expect(await get('/api/site')).toEqual(before);
  expect((await put('lab.red', { status: 'published' })).json().fields).toEqual({
    title: 'Title is required',
  });
  await put('lab.red', { data: { title: 'Three' } });

  const [newest, older, ...rest] = await get('/api/documents/lab.red/versions');
  expect([newest.title, rest]).toEqual(['Three', []]);
  const data = await get(`/api/documents/lab.red/versions/${older.version}`);
  expect((await put('lab.red', { data })).json()).toMatchObject({ title: older.title, hasDraft: false });
});

test('a claim counts until its own field is changed or the document is confirmed, and a copy brings it along', async () => {
  expect((await put('lab.green', { data: { promise: 'Open by day' } })).json().claims).toEqual([
    'description',
  ]);
  const copy = (await api.owner.post('/api/documents', { copyOf: 'lab.green', path: '/lime' })).json();
  expect(copy).toMatchObject({ id: 'lab.lime', status: 'draft', claims: ['description'] });
  await api.owner.post('/api/documents/confirm', { ids: ['lab.green', 'lab.home'] });
  expect(await get('/api/documents/lab.home')).toMatchObject({ claims: [], isEdited: true });
  expect((await api.owner.post('/api/documents/lab.green/reset')).json()).toMatchObject({
    claims: ['promise', 'description'],
    isEdited: false,
  });
});

test('a list of promises counts until none of its invented sentences is left, in a copy too', async () => {
  const notes = ['Notes', 'We answer within 5 minutes', 'Every student is given a job'];
  const documents = [{ slug: 'oath', path: '/oath', data: { ...words('Oath'), notes } }];
  await deploy('oaths', [{ ...lab(), name: 'oath', catalogue: undefined, claims: ['notes'], documents }]);
  const { id } = (await api.owner.post('/api/documents', { copyOf: 'oath.oath', path: '/vow' })).json();
  const claimsAfter = async (...changed) => (await put(id, { data: { notes: changed } })).json().claims;
  expect(await claimsAfter(notes[0], 'We answer within 2 days', notes[2])).toEqual(['notes']);
  expect(await claimsAfter(notes[0], 'We answer within 2 days')).toEqual([]);
});

test("the owner's unpublished documents are in nothing that a visitor can read", async () => {
  await add('/secret-launch');
  for (const path of ['/api/site', '/api/catalogue', '/api/site/documents?ids=lab.secret-launch'])
    expect((await api.visitor.get(path)).body).not.toMatch(/secret|previewKey/);
});

test('whoever comes second to an address is refused: the owner, a redirect or a deploy', async () => {
  const redirect = (from, to) => api.owner.post('/api/redirects', { from, to });
  await redirect('/old', '/green');
  for (const path of ['/RED', '/red-team', '/rooms/7', '/old', '/api/x', '/secret-launch'])
    expect([(await add(path)).statusCode, (await redirect(path, '/green')).statusCode, path]).toEqual([
      409,
      409,
      path,
    ]);
  for (const path of ['/a b', '/a/../b', '/x/:id', '//evil.example'])
    expect((await add(path)).statusCode).toBe(400);
  for (const to of ['/older', 'javascript:alert(1)', '//evil.example'])
    expect((await redirect('/older', to)).statusCode).toBe(400);
  for (const path of ['/navy', '/old', '/secret-launch'])
    expect((await deploy('rival', [], [path])).json().message).toContain(`${path} is taken`);
  expect((await deploy('rival', [{ ...lab(), documents: [] }])).json().message).toContain(
    'The kind "lab" is taken',
  );
  const racers = await Promise.all([
    add('/prize'),
    add('/prize'),
    redirect('/prize', '/'),
    deploy('rival', [], ['/prize']),
  ]);
  expect(racers.filter(({ statusCode }) => statusCode < 300)).toHaveLength(1);
  for (const change of [{ path: '/start' }, { status: 'hidden' }])
    expect((await put('lab.home', change)).statusCode).toBe(400);
});

test('what was typed into an unpublished page is found, and goes into its copy', async () => {
  const { id } = (await add('/unfinished')).json();
  await put(id, { draft: true, data: { promise: 'Monsoon offer' } });
  expect(await ids('q=monsoon')).toEqual([id]);
  const copy = await api.owner.post('/api/documents', { copyOf: id, path: '/unfinished-too' });
  expect((await get(`/api/documents/${copy.json().id}`)).data.promise).toBe('Monsoon offer');
});

test('a hidden course offers no batch', async () => {
  await api.owner.post('/api/lists/batches', {
    course: 'Green',
    interest: 'green',
    date: '2199-01-01',
    capacity: 3,
  });
  const isOffered = async () =>
    (await get('/api/site')).lists.batches.some(({ course }) => course === 'Green');
  await put('lab.green', { status: 'hidden' });
  expect(await isOffered()).toBe(false);
  await put('lab.green', { status: 'published' });
  expect(await isOffered()).toBe(true);
});

test('the catalogue has the order that the owner gives it, and nothing from the bin', async () => {
  const slugs = async () => (await get('/api/catalogue')).items.map(({ slug }) => slug);
  await put('lab.lime', { status: 'published' });
  await api.owner.put('/api/documents/order', { ids: ['lab.lime', 'lab.red'] });
  expect(await slugs()).toEqual(['home', 'lime', 'blue', 'green', 'red']);
  expect((await api.owner.delete('/api/documents/lab.red')).statusCode).toBe(400);
  await api.owner.delete('/api/documents/lab.lime');
  expect([await slugs(), await ids('bin=true')]).toEqual([['home', 'blue', 'green', 'red'], ['lab.lime']]);

  expect((await add('/lime')).json().id).toBe('lab.lime-2');
  expect((await api.owner.post('/api/documents/lab.lime/restore')).statusCode).toBe(409);
  await put('lab.lime-2', { path: '/olive' });
  expect((await api.owner.post('/api/documents/lab.lime/restore')).json()).toMatchObject({
    status: 'published',
    path: '/lime',
  });
});

test('a document holds only uploads, and those of its draft and its versions cannot be deleted', async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');
  const photo = toPicture(await storeBuffer(api.context, 'a.svg', svg), 'A door');
  const isKept = async () =>
    (await api.owner.delete(`/api/media/${photo.src.split('/')[2]}`)).statusCode === 409;
  expect(
    (await put('lab.red', { data: { photo: { src: 'https://evil.example/a.png' } } })).json().fields,
  ).toHaveProperty('photo');
  expect((await put('lab.red', { data: { report: photo } })).json().message).toBe('Report must be a PDF');
  expect(
    (await put('lab.red', { draft: true, data: { photo: { ...photo, sources: [] } } })).json().data.photo,
  ).toEqual(photo);
  expect(await isKept()).toBe(true);
  await put('lab.red', { status: 'published' });
  await put('lab.red', { data: { photo: null } });
  expect(await isKept()).toBe(true);
});

test("a link to a document's PDF leads to the one that is published in its place", async () => {
  const store = async (bytes) => pathOf(await storeBuffer(api.context, 'a.pdf', pdf(bytes)));
  const [first, second] = [await store(301), await store(302)];
  await put('lab.red', { data: { report: { src: first } } });
  await put('lab.red', { draft: true, data: { report: { src: second } } });
  expect((await api.visitor.get(first)).statusCode).toBe(200);
  await put('lab.red', { status: 'published' });
  expect((await api.visitor.get(first)).headers.location).toBe(second);
  await api.owner.put(`/api/media/${second.split('/')[2]}`, formOf({ file: [pdf(303), 'c.pdf'] }));
  const { report } = (await get('/api/documents/lab.red')).data;
  expect([report.name, (await api.visitor.get(first)).headers.location]).toEqual(['c.pdf', report.src]);
  await put('lab.red', { data: { report: null } });
  for (const src of [first, second, report.src]) expect((await api.visitor.get(src)).statusCode).toBe(404);
});

test('a document of 900 KB is stored whole, and one past the limit is refused by name', async () => {
  const notes = Array(100).fill('x'.repeat(9000));
  expect((await put('lab.red', { data: { notes, title: 'Half \ud83d' } })).json().data).toMatchObject({
    notes,
    title: 'Half \ufffd',
  });
  const refused = await put('lab.red', { data: { later: 'y'.repeat(200_000) } });
  expect([refused.statusCode, refused.json().message]).toEqual([413, 'A document may be at most 1 MB.']);
});

test('a document that would be costly to check or to show is refused by name, as a draft too', async () => {
  const lines = Array.from({ length: 3500 }, (_, at) => `- [Line ${at}](/red)`).join('\n');
  const prose = `${'A long paragraph, as people write them. '.repeat(12)}\n\n`.repeat(200);
  for (const chapters of [[lines], Array(9).fill(prose)])
    expect((await put('lab.red', { data: { notes: [], chapters } })).statusCode).toBe(200);
  for (const draft of [false, true]) {
    for (const [chapters, limit] of [
      [Array(9).fill(lines), '15,000 parts'],
      [Array(20_000).fill(''), '15,000 parts'],
      [Array.from({ length: 300_000 }, () => ({})), '30,000 values'],
    ]) {
      const refused = await put('lab.red', { draft, data: { chapters } });
      expect([refused.statusCode, refused.json().message]).toEqual([413, expect.stringContaining(limit)]);
    }
  }
});

test('a stored document that is over the limit still opens, and can be edited and shortened but cannot grow', async () => {
  const chapters = Array(9).fill('- a\n'.repeat(3500));
  await sql`update documents set data = (data::jsonb || ${JSON.stringify({ chapters })}::text::jsonb)::json where name = 'lab.red'`.execute(
    api.db,
  );
  expect((await get('/api/documents/lab.red')).data.chapters).toEqual(chapters);
  const save = async (edited) => (await put('lab.red', { data: { chapters: edited } })).statusCode;
  expect([await save([...chapters, 'More']), await save(chapters.with(0, '- b'))]).toEqual([413, 200]);
  expect([await save([]), await save(chapters)]).toEqual([200, 413]);
});

test('a release that cannot read even a hidden document is refused', async () => {
  await put('lab.blue', { status: 'hidden' });
  const unfit = lab({ floor: text('Floor') });
  for (const { data } of unfit.documents) data.floor = 'Ground';
  expect((await deploy('labs', [unfit])).json().message).toContain('"lab.blue", at floor: Floor is required');
});

test('only a site that showed the earlier wording keeps it, and only until the owner takes the new', async () => {
  const policy = (name) => ({
    ...lab(),
    name,
    documents: [{ slug: name, path: `/${name}`, data: words('New'), earlier: words('Old') }],
  });
  await deploy('fresh', [policy('fresh')]);
  expect(await get('/api/documents/fresh.fresh')).toMatchObject({ title: 'New', hasNewWording: false });

  await deploy('aged', [], ['/aged'], 1);
  await deploy('aged', [policy('aged')]);
  expect(await get('/api/documents/aged.aged')).toMatchObject({
    title: 'Old',
    hasNewWording: true,
    claims: ['promise', 'description'],
  });
  await api.owner.post('/api/documents/aged.aged/reset');
  await deploy('aged', [policy('aged')], ['/more']);
  expect(await get('/api/documents/aged.aged')).toMatchObject({ title: 'New', hasNewWording: false });
});
