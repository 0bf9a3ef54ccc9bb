import { beforeAll, expect, test } from '@jest/globals';
import {
  campaignFields,
  defineKind,
  file,
  group,
  link,
  pageFields,
  richText,
  text,
} from '@parkota/contract/fields';
import { packRelease } from '@parkota/contract/release';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { useTestApi } from '../../testing/test-api';
import { pathOf, storeBuffer } from '../media';
import { linksInMarkdown, rewriteMarkdown } from './written-links';

const api = useTestApi();

const kind = defineKind({
  label: 'Lab',
  plural: 'Labs',
  catalogue: 'Labs',
  fields: {
    ...pageFields,
    ...campaignFields,
    next: link('Next', { optional: true }),
    story: richText('Story', { optional: true }),
    handout: group('Handout', {
      file: file('PDF', { copied: false }),
      topic: text('Topic', { optional: true, copied: false }),
      button: text('Button', { optional: true }),
    }),
  },
  documents: ['red', 'blue', 'green'].map((slug) => ({
    slug,
    path: `/${slug}`,
    data: { title: `The ${slug} lab`, description: 'A lab.', next: '/green#top' },
  })),
});

beforeAll(async () => {
  const routes = ['/rooms/:id', '/blog/:id'].map((path) => ({ kind: 'page', path, files: [] }));
  const manifest = { contract: 2, section: 'labs', shared: {}, files: [], routes, navigation: [] };
  const files = Object.entries({
    'manifest.json': manifest,
    'kinds.json': [{ ...kind, name: 'lab', hasPage: true }],
  });
  const archive = await packRelease(
    new Map(files.map(([name, json]) => [name, Buffer.from(JSON.stringify(json))])),
  );
  await api.owner.post('/api/releases/labs?live=true', archive, {
    headers: { 'content-type': 'application/gzip' },
  });
});

const get = async (path) => (await api.owner.get(path)).json();
const read = (id) => get(`/api/documents/${id}`);
const put = async (id, changes) =>
  api.owner.put(`/api/documents/${id}`, { version: (await read(id)).version, ...changes });
async function publish(path, data = {}) {
  const { id } = (await api.owner.post('/api/documents', { kind: 'lab', path, title: `At ${path}` })).json();
  expect((await put(id, { status: 'published', data: { description: 'A lab.', ...data } })).statusCode).toBe(
    200,
  );
  return id;
}
const post = async (fields) =>
  (
    await api.owner.post('/api/posts', { title: 'Notes', author: 'Asha', content: 'Words', ...fields })
  ).json();
const change = (id, fields) =>
  api.owner.put(`/api/posts/${id}`, { title: 'Notes', author: 'Asha', content: 'Words', ...fields });

test('a link follows its page, in fields, rich text, drafts, versions and posts, whoever takes the address', async () => {
  const offer = await publish('/offer');
  const story = (path, whole = api.context.config.siteUrl + path) =>
    `See [it](${path}?a=1#fees "Offer"), or ${whole}.`;
  const from = await publish('/from', { next: '/Offer/#fees', story: story('/offer') });
  const { version } = await read(from);
  await put('lab.red', { draft: true, data: { next: '/offer' } });
  const { id } = await post({ format: 'markdown', content: story('/offer') });
  await api.owner.post('/api/redirects', { from: '/promo', to: '/offer#fees' });

  await put(offer, { path: '/winter' });
  await publish('/offer');
  const followed = { next: '/winter#fees', story: story('/winter') };
  expect((await read(from)).data).toMatchObject(followed);
  expect(await get(`/api/documents/${from}/versions/${version}`)).toMatchObject(followed);
  expect((await read('lab.red')).data.next).toBe('/winter');
  const { content, body } = await get(`/api/posts/${id}`);
  expect(content).toBe(story('/winter'));
  expect(body[0].children.flatMap(({ href }) => href ?? [])).toEqual(['/winter?a=1#fees', '/winter']);
  expect(JSON.stringify(await get('/api/redirects'))).toContain('"to":"/winter#fees"');

  await put(from, { data: { endsAt: '/offer' } });
  await put(offer, { path: '/spring' });
  expect((await read(from)).data).toMatchObject({ next: '/spring#fees', endsAt: '/offer' });
});

test("a post's earlier version links to the same page, whoever has its address now", async () => {
  const camp = await publish('/camp');
  const { id, version } = await post({ format: 'markdown', content: '[Camp](/camp)' });
  await change(id, { content: 'No link' });
  await put(camp, { path: '/summer-camp' });
  await publish('/camp');
  const words = await get(`/api/posts/${id}/versions/${version}`);
  expect(words.content).toBe('[Camp](/summer-camp)');
  expect(Object.keys(words)).not.toContain('$links');
});

test.each([
  ['moves', (id) => put(id, { path: '/moved-away' })],
  ['is deleted', (id) => api.owner.delete(`/api/documents/${id}`)],
])('an editor that was open while a linked page %s must merge before it saves', async (how, leave) => {
  const path = `/page-that-${how.replace(' ', '-')}`;
  const target = await publish(path);
  const [linking, other] = [await publish(`${path}-a`, { next: path }), await publish(`${path}-b`)];
  const opened = [await read(linking), await read(other)];
  const content = `[It](${path})`;
  const { id, version } = await post({ format: 'markdown', content });
  await leave(target);
  await publish(path);
  const save = async (one) =>
    (await api.owner.put(`/api/documents/${one.id}`, { version: one.version, data: one.data })).statusCode;
  expect([await save(opened[0]), await save(opened[1])]).toEqual([409, 200]);
  expect((await change(id, { content, version })).statusCode).toBe(409);
});

test('a whole address of the site follows its page, in lists, settings and what was stored without ids', async () => {
  const [old, next] = ['/open-day?a=1', '/open-week?a=1'].map((path) => `https://site.example${path}`);
  const page = await publish('/open-day');
  const linking = await publish('/invitation', { next: old });
  const { id } = await post({ format: 'markdown', content: `[Come](${old})` });
  await api.db.updateTable('posts').set({ links: '{}' }).where('id', '=', id).execute();
  await sql`update documents set data = data - '$links' where name = ${linking}`.execute(api.db);
  const event = { title: 'Open day', date: '2099-01-01', location: 'Here', description: 'Come', link: old };
  const added = (await api.owner.post('/api/lists/events', event)).json();
  const elsewhere = { label: 'Theirs', url: 'https://other.example/open-day' };
  await api.owner.patch('/api/settings', { communityLink: old, socialLinks: [elsewhere] });

  await put(page, { path: '/open-week' });
  await publish('/open-day');
  expect(await get(`/api/lists/events/${added.id}`)).toMatchObject({ link: next, version: 2 });
  expect(await get('/api/settings')).toMatchObject({ communityLink: next, socialLinks: [elsewhere] });
  expect((await read(linking)).data.next).toBe('/open-week?a=1');
  expect((await get(`/api/posts/${id}`)).content).toBe('[Come](/open-week?a=1)');
});

test("a release's own link means the page that started at its address", async () => {
  const { version } = await read('lab.blue');
  await put('lab.green', { path: '/lime' });
  expect((await read('lab.blue')).version).toBe(version + 1);
  await publish('/green');
  expect((await read('lab.blue')).data.next).toBe('/lime#top');
  await put('lab.blue', { data: { title: 'Navy' } });
  expect((await read('lab.blue')).data.next).toBe('/lime#top');
});

test('a link to a deleted page opens no other, survives a save, and comes back with its page', async () => {
  const gone = await publish('/gone');
  const from = await publish('/to-gone', { next: '/gone' });
  await api.owner.delete(`/api/documents/${gone}`);
  const other = await publish('/gone');
  const { data } = await read(from);
  expect((await get(`/api/documents/link?href=${data.next}`)).fault).toMatch(/has been deleted/);
  expect((await put(from, { data })).statusCode).toBe(200);
  await put(other, { path: '/other' });
  await api.owner.post(`/api/documents/${gone}/restore`);
  expect((await read(from)).data.next).toBe('/gone');
});

test("a post's link is plain words while its page is hidden or has ended", async () => {
  const fair = await publish('/fair');
  const { id } = await post({ format: 'markdown', content: '[Fair](/fair)' });
  const shown = async () => (await get(`/api/posts/${id}`)).body[0].children;
  await put(fair, { status: 'hidden' });
  expect(await shown()).toEqual(['Fair']);
  await put(fair, { status: 'published', data: { endsOn: '2999-01-01' } });
  expect(await shown()).toMatchObject([{ href: '/fair' }]);
  await put(fair, { data: { endsOn: '2020-01-01' } });
  expect(await shown()).toEqual(['Fair']);
  expect((await get('/api/documents?path=/fair')).items).toMatchObject([{ endsOn: '2020-01-01' }]);
});

test('a mistyped link is refused when it is published, and any that leads somewhere is taken', async () => {
  const id = await publish('/typos');
  await put(id, { draft: true, data: { next: '/bleu', story: '[Post](/blog/no-such-post)' } });
  const refused = await put(id, { status: 'published' });
  expect(refused.json().fields).toEqual({
    next: 'No page has the address /bleu',
    story: 'No page has the address /blog/no-such-post',
  });
  expect(await get('/api/documents/link?href=/bleu')).toEqual({
    page: null,
    fault: 'No page has the address /bleu',
  });
  expect((await get('/api/documents/link?href=/RED/')).page.title).toBe('The red lab');
  const { slug } = await post({ title: 'साइबर सुरक्षा' });
  for (const next of [
    '/red?a=1',
    '/rooms/4',
    encodeURI(`/blog/${slug}`),
    '/sitemap.xml',
    '#form',
    'tel:{phone}',
    'https://example.com/bleu',
  ])
    expect([next, (await put(id, { data: { next, story: '' } })).statusCode]).toEqual([next, 200]);
});

test('a new document has no words until they are written, and cannot be published without them', async () => {
  const { id, data } = (
    await api.owner.post('/api/documents', { kind: 'lab', path: '/empty', title: 'Empty' })
  ).json();
  expect(data.description).toBe('');
  await put(id, { status: 'hidden' });
  expect((await put(id, { status: 'published' })).json().fields).toEqual({
    description: 'Description is required',
  });
});

test("a copy begins without what is its original's alone", async () => {
  const pdf = await storeBuffer(api.context, 'own.pdf', Buffer.from('%PDF-1.4\n%%EOF'));
  const handout = { file: { src: pathOf(pdf) }, topic: 'Original', button: 'Get it' };
  const copyOf = await publish('/original', { handout });
  const { data } = (await api.owner.post('/api/documents', { copyOf, path: '/copy' })).json();
  expect(data.handout).toEqual({ file: null, topic: '', button: 'Get it' });
  expect((await read(copyOf)).data.handout).toMatchObject(handout);
});

test("a menu's label that repeats a course's title follows a rename, and the owner's own stays", async () => {
  const id = await publish('/night', { title: 'Night lab' });
  const links = [
    { label: 'Night lab', link: '/night' },
    { label: 'Evenings', link: '/night' },
    { label: 'Night lab', link: '/red' },
  ];
  await put('site-menu.main', { data: { menu: [{ label: 'Labs', links }] } });
  await put(id, { data: { title: 'Late lab' } });
  const { data } = await read('site-menu.main');
  expect(data.menu[0].links.map(({ label }) => label)).toEqual(['', 'Evenings', 'Night lab']);
});

test('a refusal names the page that has an address by its title', async () => {
  await publish('/held', { title: 'Open day' });
  const { message } = (await api.owner.post('/api/documents', { kind: 'lab', path: '/held' })).json();
  expect(message).toBe('/held is taken: the page "Open day" has /held.');
});

test('a post that was ever public keeps its old addresses, and only it can have them again', async () => {
  const { id } = await post({ title: 'पहला Old' });
  await change(id, { status: 'draft' });
  await change(id, { slug: 'second' });
  await change(id, { slug: 'third', status: 'published' });
  const leading = async () =>
    (await api.context.db.selectFrom('redirects').selectAll().execute()).filter(({ to }) =>
      to.startsWith('/blog/'),
    );
  expect(await leading()).toMatchObject([
    { from: encodeURI('/blog/पहला-old'), to: '/blog/third' },
    { from: '/blog/second', to: '/blog/third' },
  ]);
  expect((await post({ title: 'पहला Old' })).slug).toBe('पहला-old-2');
  expect((await post({ slug: 'second' })).fields.slug).toMatch(/has or had the address/);
  expect((await change(id, { slug: 'second' })).json().slug).toBe('second');

  const draft = await post({ slug: 'unseen', status: 'draft' });
  await change(draft.id, { slug: 'still-unseen' });
  expect((await post({ slug: 'unseen' })).slug).toBe('unseen');
});

test('Markdown whose links stay is left exactly as it was typed', () => {
  const piece = fc.constantFrom(
    '[a](',
    '/red',
    ')',
    ' ',
    'https://a.in',
    '.',
    '[b]: ',
    '<',
    '>',
    '\n',
    '#x',
    '`',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(rewriteMarkdown(pieces.join(''), (href) => href)).toBe(pieces.join(''));
    }),
    { seed: 27 },
  );
  expect(linksInMarkdown('[a](</red>) and/or /etc/passwd\n\n[b]: /blue')).toEqual(['/red', '/blue']);
});
