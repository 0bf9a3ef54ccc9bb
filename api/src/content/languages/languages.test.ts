import { beforeAll, expect, test } from '@jest/globals';
import { conform, translateData } from '@parkota/contract/documents';
import { choice, defineKind, group, list, pageFields, price, text } from '@parkota/contract/fields';
import { packRelease } from '@parkota/contract/release';
import fc from 'fast-check';
import { formOf, pdf } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { pathOf, storeBuffer } from '../media';
import { translateDocument } from '.';

const api = useTestApi();

const fields = {
  ...pageFields,
  price: price('Price'),
  lang: choice('Language', { en: 'English', hi: 'Hindi' }, { default: 'en' }),
  steps: list('Steps', group('Step', { title: text('Title', { max: 20 }) }), { optional: true }),
};
const starting = (slug, more = {}) => ({
  slug,
  path: `/${slug}`,
  data: {
    title: `The ${slug} lab`,
    description: `About ${slug}.`,
    steps: [{ title: 'Scan' }, { title: 'Report' }],
  },
  ...more,
});
const shipped = { hi: { title: 'लैब', description: 'लैब के बारे में।', steps: [{ title: 'स्कैन' }, {}] } };
const lab = defineKind({
  label: 'Lab',
  plural: 'Labs',
  translated: true,
  isModelTranslated: true,
  fields,
  documents: [
    ...['own', 'rows', 'versions', 'hidden'].map((slug) => starting(slug)),
    ...['shipped', 'reworded'].map((slug) => starting(slug, shipped)),
  ],
});
const plain = defineKind({ label: 'Plain', fields, documents: [starting('plain')] });

beforeAll(async () => {
  const manifest = { contract: 2, section: 'labs', shared: {}, files: [], routes: [], navigation: [] };
  const kinds = Object.entries({ lab, plain }).map(([name, kind]) => ({ ...kind, name, hasPage: true }));
  const files = Object.entries({ 'manifest.json': manifest, 'kinds.json': kinds });
  const archive = await packRelease(
    new Map(files.map(([name, json]) => [name, Buffer.from(JSON.stringify(json))])),
  );
  await api.owner.post('/api/releases/labs?live=true', archive, {
    headers: { 'content-type': 'application/gzip' },
  });
});

const get = async (path, client = api.owner) => (await client.get(path)).json();
const at = (subject, id) => `/api/languages/hi/${subject}/${id}`;
const site = () => get('/api/site', api.visitor);
const hindiIds = async () => (await site()).hindi.documents.map(({ id }) => id);
const change = async (path, body) => api.owner.put(path, { version: (await get(path)).version, ...body });
/** `words` are by the texts' English. */
async function translate(path, words, more = {}) {
  const { texts, version } = await get(path);
  const given = texts
    .filter(({ english }) => english in words)
    .map((one) => ({ ...one, text: words[one.english] }));
  return api.owner.put(path, { version, texts: given, ...more });
}
const addPost = async (post) =>
  (await api.owner.post('/api/posts', formOf({ author: 'Staff', format: 'markdown', ...post }))).json();

test('each language has its own words, status and version', async () => {
  const [english, hindi] = ['/api/documents/lab.own', '/api/documents/lab.own?language=hi'];
  const before = await get(english);
  expect(await get(hindi)).toMatchObject({ status: 'draft', version: 0, path: '/hi/own' });
  expect(Object.keys((await get(hindi)).data)).toEqual(['title', 'searchTitle', 'description', 'steps']);

  const { version } = await site();
  await change(hindi, { data: { title: 'अपनी लैब' } });
  expect((await site()).version).toBe(version);
  expect((await change(hindi, { status: 'published' })).json()).toMatchObject({
    status: 'published',
    version: 2,
  });
  expect(await get(english)).toEqual(before);
  expect((await api.owner.put(hindi, { version: 1, data: { title: 'पुराना' } })).statusCode).toBe(409);

  await change(english, { data: { title: 'Our lab', price: { amount: 900, instalments: [] } } });
  expect((await get(hindi)).version).toBe(2);
  expect(await translateDocument(api.db, 'lab.own', 'hi')).toMatchObject({
    title: 'अपनी लैब',
    price: { amount: 900 },
  });
  const { counts, texts } = await get(at('documents', 'lab.own'));
  expect(counts).toEqual({ total: 4, missing: 3, outdated: 1 });
  expect(texts[0]).toMatchObject({ english: 'Our lab', was: 'The own lab', state: 'outdated' });
  const confirmed = await translate(at('documents', 'lab.own'), { 'Our lab': 'अपनी लैब' });
  expect(confirmed.json().counts.outdated).toBe(0);
});

test('refuses what cannot be Hindi, and says why', async () => {
  const hindi = '/api/documents/lab.rows?language=hi';
  const refusal = async (body) => (await change(hindi, { status: 'published', ...body })).json();
  expect((await refusal({ data: { price: { amount: 1, instalments: [] } } })).fields.price).toMatch(
    /every language/,
  );
  expect((await refusal({ data: { steps: [{ title: 'क'.repeat(31) }, {}] } })).fields).toEqual({
    'steps.0.title': 'Title must be at most 30 characters',
  });
  expect((await refusal({})).message).toMatch(/copy of the English/);
  expect((await get(hindi)).version).toBe(0);
  const statusOf = async (path) => (await api.owner.get(path)).statusCode;
  const paths = [
    at('documents', 'plain.plain'),
    at('documents', 'lab.none'),
    at('posts', 'x'),
    '/api/languages/fr',
  ];
  expect(await Promise.all(paths.map(statusOf))).toEqual([400, 404, 404, 400]);
  expect((await (await api.staff('editor')).put(at('settings', 1), { version: 0 })).statusCode).toBe(403);
});

test('of two first saves at once, one is taken', async () => {
  const save = (words) =>
    api.owner.put(at('documents', 'lab.versions'), { version: 0, texts: [{ key: 'title', text: words }] });
  const answers = await Promise.all([save('पहला'), save('पहला')]);
  expect(answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([200, 409]);
});

test('a draft can be discarded, and an earlier version restored', async () => {
  const path = at('documents', 'lab.versions');
  await translate(path, { 'The versions lab': 'दूसरा', Scan: 'स्कैन' });
  await translate(path, { 'The versions lab': 'अधूरा' }, { draft: true });
  expect((await api.owner.delete(`${path}/draft`)).json().texts[0].text).toBe('दूसरा');
  expect((await get(`${path}/versions`)).map(({ title }) => title)).toEqual(['दूसरा', 'पहला']);
  const restored = await change(path, await get(`${path}/versions/1`));
  expect(restored.json().texts.map((one) => one.text)).toEqual(['पहला', '', '', '']);
});

test('shells are given no Hindi of a hidden page, and no hidden Hindi', async () => {
  const bodies = () => get('/api/site/documents?ids=hi:lab.hidden', api.visitor);
  await translate(at('documents', 'lab.hidden'), { Scan: 'स्कैन' });
  expect(await bodies()).toHaveLength(1);
  await change('/api/documents/lab.hidden', { status: 'hidden' });
  expect(await bodies()).toEqual([]);
  await change('/api/documents/lab.hidden', { status: 'published' });
  await change(at('documents', 'lab.hidden'), { status: 'hidden' });
  await translate(at('documents', 'lab.hidden'), { Report: 'रिपोर्ट' }, { draft: true });
  expect(await bodies()).toEqual([]);
});

test('one step publishes the drafts that came with the site, but not for words that the owner has changed', async () => {
  await change('/api/documents/lab.reworded', { data: { description: 'Something else.' } });
  const { items } = await get('/api/languages/hi');
  expect(items.find(({ id }) => id === 'lab.shipped')).toMatchObject({ status: 'draft', isByModel: true });
  expect(items.map(({ id }) => id)).not.toContain('plain.plain');
  expect(await hindiIds()).not.toContain('lab.shipped');

  const key = /draft=([\w-]+)/.exec((await get(at('documents', 'lab.shipped'))).previewPath)[1];
  const { layers } = await get(`/api/previews/documents/${key}?language=hi`, api.visitor);
  expect(Object.keys(layers).toSorted()).toEqual(['lab.reworded', 'lab.shipped', 'site-menu.main']);

  const publish = async () => (await (await api.staff('editor')).post('/api/languages/hi/publish')).json();
  expect((await publish()).skipped).toMatchObject([{ id: 'lab.hidden', reason: 'Its Hindi is hidden.' }]);
  expect(await hindiIds()).toEqual(expect.arrayContaining(['lab.shipped', 'site-menu.main']));
  expect(await translateDocument(api.db, 'lab.reworded', 'hi')).toMatchObject({
    title: 'लैब',
    description: 'Something else.',
  });
  const { hindi, site: english } = await site();
  expect([english.hours[2].days, hindi.settings.hours[2].days]).toEqual(['Sunday', 'रविवार']);
  expect((await api.owner.post('/api/languages/hi/publish')).json().published).toBe(0);
});

test('a batch has one price and one count of seats in both languages', async () => {
  const batch = {
    interest: 'own',
    label: 'Own',
    date: '2099-01-15',
    capacity: 5,
    timing: 'Mornings',
    fee: 'Ask us',
  };
  const { id } = (await api.owner.post('/api/lists/batches', batch)).json();
  await translate(at('lists', id), { Mornings: 'सुबह', 'Ask us': 'हमसे पूछें' });
  await api.owner.put(`/api/lists/batches/${id}`, { ...batch, price: { amount: 24_500, instalments: [] } });
  expect((await site()).hindi.lists.batches.find((one) => one.id === id)).toMatchObject({
    timing: 'सुबह',
    fee: '₹24,500',
    seats: '5 सीटें बाकी',
    language: 'hi',
  });
});

test("a post's Hindi is rendered, links to Hindi, keeps its pictures, and follows it into the bin", async () => {
  const post = await addPost({ title: 'Safe passwords', content: 'Use long ones.' });
  const path = at('posts', post.id);
  expect((await translate(path, { 'Safe passwords': 'पासवर्ड' })).json().fields).toHaveProperty('content');
  const file = await storeBuffer(api.context, 'guide.pdf', pdf());
  const content = `**लंबे** रखें। [लैब](/own) [और](/plain) [PDF](${pathOf(file)})`;
  await translate(path, { 'Safe passwords': 'पासवर्ड', 'Use long ones.': content });

  const read = await get(`/api/posts/${post.slug}?language=hi`, api.visitor);
  expect(read).toMatchObject({
    title: 'पासवर्ड',
    language: 'hi',
    slug: post.slug,
    excerpt: 'लंबे रखें। लैब और PDF',
  });
  expect(read.body[0].children.flatMap((node) => node.href ?? [])).toEqual([
    '/hi/own',
    '/plain',
    pathOf(file),
  ]);
  expect((await get('/api/posts?language=hi&brief=true', api.visitor))[0]).toMatchObject({
    title: 'पासवर्ड',
    content: '',
  });
  expect((await get(`/api/posts/${post.id}`, api.visitor)).title).toBe('Safe passwords');
  expect((await site()).hindi.itemPaths).toContain('/blog/safe-passwords');
  const uses = async () => (await get('/api/media?q=guide')).items.find(({ key }) => key === file.key).usedIn;
  expect(await uses()).toMatchObject([{ title: 'Safe passwords', state: 'live' }]);

  await api.owner.delete(`/api/posts/${post.id}`);
  expect((await site()).hindi.itemPaths).not.toContain('/blog/safe-passwords');
  expect(await uses()).toMatchObject([{ state: 'bin' }]);
  expect((await translate(path, { 'Safe passwords': 'नया' })).statusCode).toBe(404);
  await api.owner.post(`/api/posts/${post.id}/restore`);
  expect((await get(`/api/posts/${post.id}?language=hi`, api.visitor)).title).toBe('पासवर्ड');
});

test("a post's Hindi is searched in Hindi lists, and gives way when its English has another fee", async () => {
  const post = await addPost({ title: 'Winter offer', content: 'Pay ₹900.' });
  const path = at('posts', post.id);
  await translate(path, { 'Winter offer': 'सर्दी का ऑफ़र', 'Pay ₹900.': '₹900 दीजिए।' });
  await translate(path, { 'Winter offer': 'गर्मी' }, { draft: true });
  const found = (q, more = '&language=hi') =>
    get(`/api/posts?brief=true&countUpTo=60&q=${encodeURIComponent(q)}${more}`, api.visitor);
  for (const q of ['दीजिए सर्दी', 'winter'])
    expect(await found(q)).toMatchObject([{ excerpt: '₹900 दीजिए।' }]);
  expect([await found('गर्मी'), await found('सर्दी', '')]).toEqual([[], []]);

  await api.owner.put(`/api/posts/${post.id}`, {
    title: post.title,
    author: 'Staff',
    content: 'Pay ₹1,200.',
  });
  expect(await found('winter')).toMatchObject([{ excerpt: 'Pay ₹1,200.', content: '' }]);
  const whole = await get(`/api/posts/${post.id}?language=hi`, api.visitor);
  expect(whole).toMatchObject({ title: 'सर्दी का ऑफ़र', content: 'Pay ₹1,200.' });
  expect(JSON.stringify(whole)).not.toContain('₹900');

  await change(path, { status: 'hidden' });
  expect(await found('सर्दी')).toEqual([]);
});

test('an event that has moved to another town shows no Hindi of the old one', async () => {
  const event = { title: 'Lab day', date: '2099-01-09', location: 'Jaipur', description: 'Come along.' };
  const { id } = (await api.owner.post('/api/lists/events', event)).json();
  await translate(at('lists', id), { 'Lab day': 'लैब डे', Jaipur: 'जयपुर' });
  await api.owner.put(`/api/lists/events/${id}`, { ...event, title: 'Our lab day', location: 'Kota' });
  const shown = (await site()).hindi.lists.events.find((one) => one.id === id);
  expect(shown).toMatchObject({ title: 'लैब डे', location: 'Kota' });
});

test("an editor's one step leaves the owner's draft of the settings alone", async () => {
  await translate(at('settings', 1), { Sunday: 'इतवार' }, { draft: true });
  const { skipped } = (await (await api.staff('editor')).post('/api/languages/hi/publish')).json();
  expect(skipped.map(({ subject }) => subject)).toContain('settings');
  expect((await site()).hindi.settings.hours[2].days).toBe('रविवार');
});

test('through any run of saves in both languages, a row shows its own Hindi or its English', async () => {
  const [english, hindi] = ['/api/documents/lab.rows', at('documents', 'lab.rows')];
  const step = fc.tuple(fc.constantFrom('move', 'add', 'remove', 'reword', 'translate'), fc.nat());
  let count = 0;
  const word = () => `x${String(count++).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;
  const steps = [];
  const wanted = new Map();
  await translate(hindi, { 'The rows lab': 'लैब' });
  for (const [action, n] of [['add', 0], ...fc.sample(step, { seed: 28, numRuns: 40 })]) {
    const row = steps[n % steps.length];
    if (action === 'translate' && row) {
      wanted.set(row['_key'], `हिंदी ${row.title}`);
      await translate(hindi, { [row.title]: `हिंदी ${row.title}` });
    } else {
      if (action === 'add' || !row) steps.splice(n % (steps.length + 1), 0, { _key: word(), title: word() });
      else if (action === 'reword') row.title += ` ${word()}`;
      else steps.push(...steps.splice(steps.indexOf(row), 1).filter(() => action === 'move'));
      await change(english, { data: { steps } });
    }
    const [body, layer] = await get('/api/site/documents?ids=lab.rows,hi:lab.rows', api.visitor);
    const shown = translateData(lab.schema, conform(lab.schema, body.data).data, layer.data);
    expect(shown.steps.map(({ title }) => title)).toEqual(
      steps.map((one) => wanted.get(one['_key']) ?? one.title),
    );
  }
  expect(wanted.size).toBeGreaterThan(2);
});
