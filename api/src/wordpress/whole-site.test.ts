import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { awaitedPages } from '../migrations/048-awaited-pages';
import { formOf } from '../testing/files';
import { changePage, deploySmallSite, redirectsOf } from '../testing/small-site';
import { useTestApi } from '../testing/test-api';
import { OLD_SITE, oldItem, oldMeta, wordpressExport } from '../testing/wordpress';

const api = useTestApi();
beforeAll(() => deploySmallSite(api));

const UPLOADS = `${OLD_SITE}/wp-content/uploads/2024/05`;
const get = async (path) => (await api.owner.get(path)).json();
const send = async (items, query = '') =>
  (
    await api.owner.post(
      `/api/posts/import${query}`,
      formOf({ file: [wordpressExport(...items), 'export.xml'] }),
    )
  ).json();
const notesOf = ({ notes }, title) =>
  notes
    .filter((note) => note.title === title)
    .map(({ message }) => message)
    .join('\n');
const oldPage = (id, name, more = {}) =>
  oldItem(id, { post_type: 'page', title: name, name, link: `${OLD_SITE}/${name}/`, ...more });
const upload = (id, name, more = {}) =>
  oldItem(id, { post_type: 'attachment', attachment_url: `${UPLOADS}/${name}`, ...more });

test('a post keeps what WordPress stores apart from its text', async () => {
  const tags = Array.from(
    { length: 25 },
    (_, index) => `<category domain="post_tag">Tag ${index}</category>`,
  ).join('');
  const report = await send([
    oldItem(1, { html: '[gallery]<!-- wp:block {"ref":5} /-->', more: tags }),
    upload(2, 'second.jpg', { post_parent: '1', menu_order: '2' }),
    upload(3, 'first.jpg', {
      post_parent: '1',
      menu_order: '1',
      more: '<excerpt:encoded>The hall</excerpt:encoded>',
    }),
    upload(4, 'notes.pdf', { post_parent: '1' }),
    oldItem(5, { post_type: 'wp_block', html: '<p>Come by.</p>' }),
    oldItem(6, { html: '', more: oldMeta('_thumbnail_id', '3') }),
  ]);
  const post = await get('/api/posts/post-1');
  expect(post.content).toBe(
    `![](${UPLOADS}/first.jpg)\n\n*The hall*\n\n![](${UPLOADS}/second.jpg)\n\nCome by.`,
  );
  expect(post.tags).toHaveLength(25);
  expect((await get('/api/posts/post-6')).content).toBe('The hall');
  expect(notesOf(report, 'Post 6')).toContain('only a picture');
});

test('only a post that came with more than 20 tags may have them', async () => {
  const { id, title, author, content, tags } = await get('/api/posts/post-1');
  const words = { title, author, content };
  const refused = { tags: 'A post may have at most 20 tags' };
  const save = async (given) => (await api.owner.put(`/api/posts/${id}`, { ...words, tags: given })).json();
  expect((await save(tags.with(0, 'Other'))).tags).toHaveLength(25);
  expect((await save([...tags, 'More'])).fields).toEqual(refused);
  const added = await api.owner.post('/api/posts', { ...words, tags: tags.slice(0, 21) });
  expect(added.json().fields).toEqual(refused);
});

test('the report says what is cut, hidden, left out or linked to in vain, and the preview says the same', async () => {
  const items = [
    oldItem(10, {
      html: `<a href="/never-was/">A</a> <a href="/2024/05/post-11/">B</a> <a href="/contact">C</a> <a href="${UPLOADS}/a.xlsx">D</a>`,
      more: `<category domain="post_tag">Fees, dates</category><category domain="level">Beginner</category>${oldMeta('trainer', 'Ravi')}<wp:comment><wp:comment_approved>1</wp:comment_approved></wp:comment>`,
    }),
    oldItem(11, { title: `${'Long '.repeat(40)}tail`, post_password: 'x' }),
  ];
  const preview = await send(items, '?dryRun=true');
  const report = await send(items);
  expect(report).toEqual(preview);
  for (const words of [
    'no page here: “/never-was/”.',
    '“a.xlsx”',
    'now “Fees dates”',
    'left out: “Beginner”',
  ])
    expect(notesOf(report, 'Post 10')).toContain(words);
  expect(notesOf(report, 'The whole site')).toMatch(/Comments are left out: 1.*“trainer”/s);
  expect(notesOf(report, 'Long '.repeat(40))).toMatch(/loses “tail”.*had a password/s);
});

test("a post's earlier addresses, its later pages and its category's list all lead somewhere", async () => {
  const category =
    '<wp:category><wp:category_nicename>wifi</wp:category_nicename><wp:category_parent>nets</wp:category_parent></wp:category>';
  const more = `<category domain="category" nicename="wifi">WiFi</category>${oldMeta('_wp_old_slug', 'first')}${oldMeta('_wp_old_slug', 'post-21')}${oldMeta('_wp_old_date', '2023-01-09')}`;
  await send([category, oldItem(20, { html: 'One<!--nextpage-->\n\nTwo', more }), oldItem(21)]);
  expect(await redirectsOf(api)).toMatchObject({
    '/2024/05/first': '/blog/post-20',
    '/2023/01/post-20': '/blog/post-20',
    '/2024/05/post-20/2': '/blog/post-20',
    '/2024/05/post-21': '/blog/post-21',
    '/category/nets/wifi': '/blog?tag=WiFi',
    '/category/*': '/blog',
  });
});

test("an attachment's page leads to its post, and settings for search engines are reported", async () => {
  const more =
    oldMeta('_yoast_wpseo_title', 'Best lab %%sep%%') + oldMeta('_yoast_wpseo_meta-robots-noindex', '1');
  const report = await send([
    oldItem(25, { more }),
    upload(26, 'rack.jpg', { post_parent: '25', link: `${OLD_SITE}/2024/05/post-25/rack/` }),
    upload(27, 'logo.jpg', { post_parent: '0', link: `${OLD_SITE}/logo/` }),
  ]);
  expect(await redirectsOf(api)).toMatchObject({ '/2024/05/post-25/rack': '/blog/post-25' });
  expect(notesOf(report, 'The whole site')).toContain('no redirect: “/logo/”');
  expect(notesOf(report, 'Post 25')).toMatch(/kept out of search engines/);
  expect((await api.visitor.get('/api/posts/post-25')).json().searchTitle).toBe('Best lab');
});

test("a plugin's title for search engines is filled in, or else reported", async () => {
  const report = await send([
    oldItem(61, { more: oldMeta('_yoast_wpseo_title', 'Read %%title%% %%page%% %%sep%% %%sitename%%') }),
    oldItem(62, { more: oldMeta('rank_math_title', '%title% in %currentyear%') }),
  ]);
  const titleOf = async (id) => (await api.visitor.get(`/api/posts/post-${id}`)).json().searchTitle;
  expect([await titleOf(61), await titleOf(62)]).toEqual(['Read Post 61', '']);
  expect(notesOf(report, 'Post 62')).toContain('is left out: “%title% in %currentyear%”');
});

test('old pages that this site has lead to its own, and the others wait to be published or redirected', async () => {
  const items = [
    oldPage(30, 'welcome', { link: `${OLD_SITE}/` }),
    oldPage(31, 'contact-us'),
    oldPage(32, 'courses'),
    oldPage(33, 'lab'),
    oldPage(34, 'fees'),
    oldPage(35, 'staff-only', { status: 'private' }),
    oldItem(36, { html: `<a href="${OLD_SITE}/fees/">Fees</a>` }),
  ];
  expect(notesOf(await send(items), 'contact-us')).toContain('own page, /contact.');
  expect(await redirectsOf(api)).toMatchObject({
    '/?page_id=30': '/',
    '/welcome': '/',
    '/contact-us': '/contact',
    '/?page_id=31': '/contact',
    '/?page_id=32': '/courses',
  });
  const waiting = async () => (await get('/api/posts/import/pages')).items;
  const [lab, fees, ...others] = await waiting();
  expect([lab.path, fees.path, others]).toEqual(['/lab', '/fees', []]);
  await api.visitor.post('/api/site/missing', [{ path: '/fees', count: 2 }]);
  expect((await get('/api/redirects/missing')).items).toMatchObject([
    { path: '/fees', count: 2, draft: fees },
  ]);

  const redirect = (to) => api.owner.post('/api/redirects', { from: '/fees', to, replacesDraft: true });
  expect([(await redirect('/typo')).statusCode, await waiting()]).toEqual([400, [lab, fees]]);
  expect((await redirect('/courses')).statusCode).toBe(201);
  await changePage(api, lab.id, { status: 'published' });
  expect([await waiting(), (await get('/api/redirects/missing')).items]).toEqual([[], []]);
  expect((await get('/api/posts/post-36')).body[0].children).toMatchObject([{ href: '/fees/' }]);
  const published = await api.owner.post('/api/redirects', { from: '/lab', to: '/', replacesDraft: true });
  expect(published.statusCode).toBe(409);

  expect(await send(items)).toMatchObject({ added: 0, skipped: 7, redirects: 0, notes: [] });
});

test('an import that stops halfway makes nothing twice when it is done again', async () => {
  const items = [oldItem(40), oldPage(41, 'half'), oldItem(42, { title: 'Stop' }), oldPage(43, 'rest')];
  await sql`alter table posts add constraint stop check (title <> 'Stop')`.execute(api.db);
  expect((await send(items)).added).toBeUndefined();
  await sql`alter table posts drop constraint stop`.execute(api.db);
  expect(await send(items)).toMatchObject({
    skipped: 2,
    items: [{ path: '/blog/post-42' }, { path: '/rest' }],
  });
  expect(await redirectsOf(api)).toMatchObject({
    '/2024/05/post-40': '/blog/post-40',
    '/?page_id=41': '/half',
  });
});

test('after an upgrade, the pages of an earlier import wait too, but not one that was private', async () => {
  await send([oldPage(50, 'open'), oldPage(51, 'closed', { status: 'private' })]);
  await sql`alter table imported_items drop column is_awaited`.execute(api.db);
  for (const statement of awaitedPages.split(';').slice(0, -1)) await sql.raw(statement).execute(api.db);
  const paths = (await get('/api/posts/import/pages')).items.map(({ path }) => path);
  expect([paths.includes('/open'), paths.includes('/closed')]).toEqual([true, false]);
});
