import { beforeAll, expect, test } from '@jest/globals';
import { formOf, pdf } from '../../testing/files';
import { changePage, deploySmallSite, redirectsOf } from '../../testing/small-site';
import { useTestApi } from '../../testing/test-api';
import { readList } from './read-list';

const api = useTestApi();
beforeAll(() => deploySmallSite(api));

const redirects = () => redirectsOf(api);
const add = (from, to, more = {}) => api.owner.post('/api/redirects', { from, to, ...more });
const listed = async (from) =>
  (await api.owner.get('/api/redirects')).json().items.find((one) => one.from === from);
async function addPage(path, title) {
  const { id } = (await api.owner.post('/api/documents', { kind: 'page', path, title })).json();
  await changePage(api, id, { data: { description: title }, draft: true });
  return id;
}

test('a pasted list adds the lines that it can, and names the others', async () => {
  const list = [
    'Was\tIs',
    '/a b\t/blog',
    '"/c","/b",301',
    'https://old.example/b/ -> http://www.old.example/blog?x=1',
    'Redirect 301 /d https://elsewhere.example/',
    '/b /blog?x=1',
    '/e /e',
    '/f /nowhere',
    '/blog/1 /b',
    '/lonely',
  ].join('\r\n');
  expect((await api.owner.post('/api/redirects/list', { list })).json()).toMatchObject({
    added: 4,
    skipped: 1,
    rejected: [
      { line: 7, message: expect.stringContaining('loop') },
      { line: 8, message: 'There is no page at /nowhere.' },
      { line: 9, message: expect.stringContaining('taken') },
      { line: 10, message: expect.stringContaining('new address') },
    ],
  });
  expect(await redirects()).toMatchObject({ '/a%20b': '/blog', '/b': '/blog?x=1', '/c': '/b' });
});

test.each([
  'source,target,regex,code,title\n/one,/courses,0,301,"A, and\n/b /c"\n^/two/(.*)$,/blog,1,301,',
  'id;source;matching;destination;type;status\n1;one;exact;courses;301;active\n2;two;start;blog;301;active',
  'Our moves\n\n"New URL"\t"Old URL"\n"/courses"\t"/one"\n\t\n"/blog"\t"/two/*"',
  'sep=;\nOrigin;Target;Type;Format\n"one";"courses";301;"plain"\n"^two/.*";"blog";301;"regex"',
  '/one,/courses,0,301\n7; "/two/*" ;/blog;302',
  '# Moves\nRedirect permanent /one /courses\nRedirectMatch 301 ^/two/(.*) /blog',
  '/one=>/courses\n/two/*    /blog   301',
])('reads the same two redirects from %j', (list) => {
  expect(readList(list).map(({ redirect }) => redirect)).toEqual([
    { from: '/one', to: '/courses' },
    { from: '/two/*', to: '/blog' },
  ]);
});

test('a list names the lines that it cannot follow, and gives them back in a form that reads the same', () => {
  const list = 'target,source,regex,status\n/a,/b-\\d+,1,\n/a,/c,0,disabled\n,/gone,0,\n/x/$1,/y/(.*),1,';
  expect(readList(list)).toMatchObject([
    { line: 2, text: '/b-\\d+\t/a', redirect: { refusal: expect.stringContaining('pattern') } },
    { line: 3, text: '/c\t/a', redirect: { refusal: expect.stringContaining('switched off') } },
    { line: 4, text: '/gone', redirect: { refusal: expect.stringContaining('no new address') } },
    { line: 5, text: '/y/*\t/x/*', redirect: { from: '/y/*', to: '/x/*' } },
  ]);
  expect(() => readList('from,to\n/a,/b\n"/c,/d\n/e,/f')).toThrow('Line 3 has a quotation mark');
});

test.each([
  'source,target,type,code\n/kept,/courses,url,301\n/sale,/courses,url,302\n/ended,/courses,error,410',
  'Redirect 301 /kept /courses\n/sale /courses 307\nRedirect 410 /ended',
])('a list says which were temporary, and adds none that was gone: %j', async (list) => {
  expect((await api.owner.post('/api/redirects/list', { list })).json()).toMatchObject({
    added: 2,
    madePermanent: ['/sale'],
    rejected: [{ message: 'It is no redirect: the old site answered 410 here.' }],
  });
  for (const from of ['/kept', '/sale']) await api.owner.delete(`/api/redirects/${(await listed(from)).id}`);
});

test('a rewrite rule is refused as one, since it may have conditions', () => {
  const [{ redirect }] = readList('RewriteRule ^/one$ /courses [R=301,L]');
  expect(redirect).toEqual({ refusal: expect.stringContaining('rewrite rule') });
});

test('a file is read in the encoding that it was saved in, and one that is no text is refused', async () => {
  const send = async (bytes) =>
    (await api.owner.post('/api/redirects/file', formOf({ file: [bytes, 'list.csv'] }))).json();
  await send(Buffer.from('\ufefffrom\tto\r\n/शुल्क\t/courses', 'utf16le'));
  await send(Buffer.from('/café;/courses', 'latin1'));
  expect(await redirects()).toMatchObject({ [encodeURI('/शुल्क')]: '/courses', '/caf%C3%A9': '/courses' });
  expect((await send(Buffer.concat([pdf(), Buffer.alloc(4)]))).fields.file).toContain('not a text file');
});

test('a wildcard takes no address from a page, and is refused if it would loop', async () => {
  for (const [from, to] of [
    ['/courses/*', '/courses'],
    ['/blog/*', '/blog/1'],
    ['/news/*', '/items/*'],
  ])
    expect([from, (await add(from, to)).statusCode]).toEqual([from, 201]);
  expect((await api.owner.post('/api/documents', { kind: 'page', path: '/courses/new' })).statusCode).toBe(
    201,
  );
  for (const [from, to, words] of [
    ['/up/*', '/up/more/*', 'loop'],
    ['/in/*', '/in/side', 'loop'],
    ['/items/*', '/news/*', 'loop'],
    ['/items/1', '/news/1', 'loop'],
    ['/*', '/', 'every mistyped address'],
    ['/old*', '/', 'only stand last'],
    ['/api/*', '/', 'the shell or the API'],
  ])
    expect((await add(from, to)).json().message).toContain(words);
  await api.owner.delete(`/api/redirects/${(await listed('/blog/*')).id}`);
});

test('a redirect follows its page, is shown as broken while that is hidden or gone, and can be changed', async () => {
  const id = await addPage('/camp', 'Summer camp');
  expect((await add('/ad', '/camp')).json().fields).toEqual({ to: '“Summer camp” is not published.' });
  await changePage(api, id, { status: 'published' });
  await add('/ad', '/Camp/?from=ad');
  await changePage(api, id, { path: '/camps' });
  await changePage(api, await addPage('/camp', 'Another'), { status: 'published' });
  expect(await listed('/ad')).toEqual({ id: expect.any(Number), from: '/ad', to: '/camps?from=ad' });
  expect((await add('/camps', '/')).json().message).toContain('Summer camp');

  await changePage(api, id, { status: 'hidden' });
  expect((await listed('/ad')).problem).toBe('“Summer camp” is not published.');
  await api.owner.delete(`/api/documents/${id}`);
  const broken = await listed('/ad');
  expect(broken.problem).toBe('There is no page at /camps.');
  expect((await api.owner.put(`/api/redirects/${broken.id}`, { to: '/typo' })).statusCode).toBe(400);
  expect(await listed('/ad')).toEqual(broken);
  await api.owner.put(`/api/redirects/${broken.id}`, { to: '/courses' });
  expect(await listed('/ad')).toEqual({ id: broken.id, from: '/ad', to: '/courses' });
});

test("a post's old addresses lead to its newest, and it can take one back", async () => {
  const words = { title: 'Moving', author: 'Asha', content: 'Words' };
  const { id } = (await api.owner.post('/api/posts', words)).json();
  for (const slug of ['moved', 'moved-again', 'moving'])
    await api.owner.put(`/api/posts/${id}`, { ...words, slug });
  expect(Object.entries(await redirects()).filter(([from]) => from.startsWith('/blog/mov'))).toEqual([
    ['/blog/moved', '/blog/moving'],
    ['/blog/moved-again', '/blog/moving'],
  ]);
});

test('a flood of invented addresses takes bounded space, and hides none that people ask for', async () => {
  const tell = (missed) => api.visitor.post('/api/site/missing', missed);
  await tell([
    { path: '/wanted', count: 3 },
    { path: '/b', count: 9 },
  ]);
  for (let round = 0; round < 8; round++) {
    await tell(Array.from({ length: 200 }, (_, index) => ({ path: `/x-${round}-${index}`, count: 1 })));
  }
  expect((await api.db.selectFrom('missingAddresses').select('id').execute()).length).toBeLessThanOrEqual(
    1000,
  );
  expect((await api.owner.get('/api/redirects/missing')).json().items[0]).toMatchObject({
    path: '/wanted',
    count: 3,
  });
});
