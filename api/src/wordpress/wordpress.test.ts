import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { formOf, jpeg, pdf, traces } from '../testing/files';
import { redirectsOf } from '../testing/small-site';
import { useTestApi } from '../testing/test-api';
import { OLD_SITE, oldItem, oldMeta, wordpressExport } from '../testing/wordpress';

const api = useTestApi();
const UPLOADS = `${OLD_SITE}/wp-content/uploads/2024/05`;

async function send(file: Buffer, { zip = undefined as Buffer | undefined, query = '' } = {}) {
  const form = formOf({ file: [file, 'export.xml'], ...(zip && { uploads: [zip, 'uploads.zip'] }) });
  return (await api.owner.post(`/api/posts/import${query}`, form)).json();
}
const read = async (slug, client = api.visitor) =>
  (await client.get(`/api/posts/${encodeURIComponent(slug)}`)).json();
const redirects = () => redirectsOf(api);

test('a preview stores nothing and says what the import then does, which a second import does not repeat', async () => {
  const file = wordpressExport(
    oldItem(1, {
      title: 'Q&amp;A\f',
      name: '%e0%a4%a0%e0%a4%97%e0%a5%80',
      more: `<category domain="post_tag" nicename="upi">UPI & OTP</category><category domain="category">Uncategorized</category>${oldMeta('_yoast_wpseo_metadesc', 'For Google')}`,
    }),
    oldItem(2, { name: 'new', link: `${OLD_SITE}/blog/new.html` }),
    oldItem(3, { name: 'new', link: `${OLD_SITE}/?p=3` }),
    oldItem(4, { post_type: 'product' }),
    oldItem(5, { post_type: 'nav_menu_item' }),
    oldItem(6, { html: '' }),
  );
  const preview = await send(file, { query: '?dryRun=true' });
  expect([await redirects(), (await read('ठगी')).id]).toEqual([{}, undefined]);
  expect(await send(file)).toEqual(preview);
  expect(preview).toMatchObject({
    added: 3,
    skipped: 0,
    rejected: [
      { message: expect.stringContaining('"product"') },
      { title: 'Post 6', message: 'It has no text and no picture.' },
    ],
  });
  expect(await read('ठगी')).toMatchObject({
    title: 'Q&A',
    author: 'Meera Joshi',
    createdAt: '2024-05-06T07:08:09.000Z',
    tags: ['UPI & OTP'],
    searchDescription: 'For Google',
  });
  expect(await redirects()).toEqual({
    '/2024/05/%e0%a4%a0%e0%a4%97%e0%a5%80': encodeURI('/blog/ठगी'),
    '/blog/new.html': '/blog/post-new',
    '/?p=1': encodeURI('/blog/ठगी'),
    '/?p=2': '/blog/post-new',
    '/?p=3': '/blog/post-new-2',
    '/tag/upi': '/blog?tag=UPI+%26+OTP',
    ...Object.fromEntries(
      ['/category/*', '/tag/*', '/author/*', '/page/*', '/2024', '/2024/05'].map((list) => [list, '/blog']),
    ),
    '/feed': '/blog/feed.xml',
  });
  expect(await send(file)).toMatchObject({
    added: 0,
    skipped: 3,
    redirects: 0,
    notes: [{ message: 'Its menus are left out.' }],
  });
});

test('what was not public stays so', async () => {
  const hidden = [{ status: 'draft' }, { status: 'private' }, { status: 'pending' }, { post_password: 'x' }];
  const later = { status: 'future', post_date_gmt: '0000-00-00 00:00:00', post_date: '2099-01-01 05:30:00' };
  await send(wordpressExport(...[...hidden, later].map((fields, index) => oldItem(10 + index, fields))));
  for (const id of [10, 11, 12, 13, 14]) expect((await read(`post-${id}`)).message).toBe('Post not found.');
  expect((await read('post-11', api.owner)).status).toBe('draft');
  expect(await read('post-14', api.owner)).toMatchObject({
    status: 'scheduled',
    publishAt: '2099-01-01T00:00:00.000Z',
  });
});

test('lists the files that it lacks, and takes them from a ZIP that comes later', async () => {
  const html = `<img alt="Gate" src="${UPLOADS}/द्वार-300x200.jpg"><a href="${UPLOADS}/fees.pdf">Fees</a><img src="${UPLOADS}/fake.jpg">`;
  const file = wordpressExport(
    oldItem(20, { html, more: oldMeta('_thumbnail_id', '21') }),
    oldItem(21, { post_type: 'attachment', attachment_url: `${UPLOADS}/द्वार.jpg` }),
  );
  expect((await send(file)).missing).toHaveLength(4);

  const folder = { 'द्वार.jpg': await jpeg(640, 480), 'fees.pdf': pdf(), 'fake.jpg': Buffer.from('<script>') };
  const zip = Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(folder).map(([name, bytes]) => [`uploads/2024/05/${name}`, new Uint8Array(bytes)]),
      ),
    ),
  );
  expect(await send(file, { zip })).toMatchObject({
    added: 0,
    completed: 1,
    files: 2,
    missing: [`${UPLOADS}/fake.jpg`],
  });
  const { body, picture } = await read('post-20');
  expect(body[0].children).toMatchObject([
    { src: picture.src, alt: 'Gate', width: 640 },
    { href: expect.stringMatching(/^\/files\/.*fees\.pdf$/) },
    { tag: 'a' },
  ]);

  expect((await redirects())[new URL(`${UPLOADS}/fees.pdf`).pathname]).toBe(body[0].children[1].href);

  const before = await traces(api.context);
  await send(file, { zip });
  expect(await traces(api.context)).toEqual({ ...before, temporary: [] });
});

test('a wrong or damaged file gets a sentence, and stores nothing', async () => {
  const whole = wordpressExport(oldItem(30), oldItem(31));
  for (const file of [pdf(), Buffer.from(''), Buffer.from('<rss version="2.0"><channel/></rss>')]) {
    expect((await send(file)).message).toContain('open Tools, then Export');
  }
  expect((await send(whole.subarray(0, -200))).message).toContain('cut off');
  expect((await send(whole, { zip: pdf() })).fields.uploads).toContain('not a whole ZIP');
  expect((await read('post-30')).id).toBeUndefined();
});

test('no text breaks a search or the indexing of a post', async () => {
  const odd = fc.constantFrom(
    ...Array.from("'\\&|!:*()<-> \u1680\u0085\u3000\u093c\u0130\u00d7\ufdfa"),
    'iso',
    'फ़र्ज़ी',
    'ing',
    '7',
  );
  const text = fc.string({
    unit: fc.oneof(odd, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })),
    maxLength: 12,
  });
  const isAnswered = fc.asyncProperty(text, async (words) => {
    const saved = await api.owner.post('/api/posts', {
      title: `A ${words}`,
      author: 'Asha',
      content: `B ${words}`,
    });
    const found = await api.visitor.get(`/api/search?q=${encodeURIComponent(words)}`);
    expect([saved.statusCode, found.statusCode].filter((status) => status >= 500)).toEqual([]);
  });
  await fc.assert(isAnswered, {
    seed: 14,
    numRuns: 60,
    examples: [['a\u1680b'], ['\0'], ['\ufdfa'.repeat(12)]],
  });
});

/** The PDFs are small. The ZIP's directory, which is all that is read of a refused one, gives the first ones these sizes. */
function withPdfs(id, megabytes: number[]) {
  const names = [...megabytes, 'small'].map((_, at) => `large-${id}-${at}.pdf`);
  const html = names.map((name) => `<a href="${UPLOADS}/${name}">Read</a>`).join(' ');
  const zip = Buffer.from(
    zipSync(Object.fromEntries(names.map((name) => [`2024/05/${name}`, new Uint8Array(pdf())]))),
  );
  let entry = 0;
  for (const size of megabytes) {
    entry = zip.indexOf('PK\x01\x02', entry + 1);
    zip.writeUInt32LE(size * 1024 * 1024, entry + 24);
  }
  return (query = '') => send(wordpressExport(oldItem(id, { html })), { zip, query });
}

test('a file over the limit is reported as too large, and not as missing', async () => {
  const run = withPdfs(901, [51]);
  const tooLarge = [
    { address: `${UPLOADS}/large-901-0.pdf`, message: expect.stringContaining('at most 50 MB') },
  ];
  for (const query of ['?dryRun=true', ''])
    expect(await run(query)).toMatchObject({ added: 1, files: 1, missing: [], tooLarge });
});

test('a small ZIP that unpacks to far more is refused by name, and nothing is stored', async () => {
  const before = await traces(api.context);
  expect((await withPdfs(902, [36, 36, 36])()).message).toContain('at most 100 MB plus 3 times its own size');
  expect([await traces(api.context), (await read('post-902')).id]).toEqual([before, undefined]);
});
