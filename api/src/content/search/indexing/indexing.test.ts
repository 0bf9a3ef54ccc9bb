import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { CATCHING_UP_HEADER } from '@parkota/api-contract';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { checkBackup } from '../../../backup/check-backup';
import { makeBackup } from '../../../backup/make-backup';
import { restoreBackup } from '../../../backup/restore-backup';
import { openStorage } from '../../../platform/storage/open-storage';
import { failedWorkOf } from '../../../testing/failed-work';
import { DIPLOMA, searchOf } from '../../../testing/search';
import { changePage } from '../../../testing/small-site';
import { startTestApi, useTestApi } from '../../../testing/test-api';
import { SEARCH_JOBS } from './jobs';

const api = useTestApi();
const { addCourse, addPost, answer, changePost, deploy, found, foundNow } = searchOf(api);
const run = async (statement) => (await sql.raw(statement).execute(api.db)).rows;

beforeAll(() => deploy());

test('a search indexes nothing, serves the old words meanwhile, and tells shells not to keep its answer', async () => {
  const id = await addCourse('Okapi', { words: 'Stripes' });
  await api.runJobs();
  await changePage(api, id, { data: { words: 'Horns' } });
  const isMarked = async () => CATCHING_UP_HEADER in (await api.visitor.get('/api/search?q=horns')).headers;
  expect([await foundNow('stripes'), await foundNow('horns'), await isMarked()]).toEqual([
    ['Okapi'],
    [],
    true,
  ]);
  expect([await found('stripes'), await found('horns'), await isMarked()]).toEqual([[], ['Okapi'], false]);
});

test('leads to a moved page’s new address at once', async () => {
  const id = await addCourse('Zebu');
  await api.runJobs();
  await changePage(api, id, { path: '/cattle' });
  expect(await answer('zebu')).toMatchObject({ items: [{ path: '/cattle' }], isIndexing: true });
});

test('indexes only what an edit, a deploy or a new name has changed', async () => {
  const id = await addCourse('Tapir', { words: 'Taught at {name}' });
  async function rewrittenBy(change) {
    await api.runJobs();
    const versions = () => run(`select title, xmin::text as version from search_entries`);
    const before = new Set((await versions()).map(({ version }) => version));
    await change();
    await api.runJobs();
    return (await versions()).filter(({ version }) => !before.has(version)).map(({ title }) => title);
  }
  expect(await rewrittenBy(() => changePage(api, id, { data: { description: 'New' } }))).toEqual(['Tapir']);
  expect(await rewrittenBy(() => changePage(api, id, { draft: true, data: { words: 'Unsaid' } }))).toEqual(
    [],
  );
  expect(await rewrittenBy(() => deploy(['ibex', 'Ibex']))).toEqual(['Ibex']);
  expect(await rewrittenBy(() => deploy(['ibex', 'Ibex, revised']))).toEqual(['Ibex, revised']);
  expect(await rewrittenBy(() => api.owner.patch('/api/settings', { name: 'Zeppelin' }))).toEqual(['Tapir']);
  expect([await found('zeppelin'), await found('unsaid')]).toEqual([['Tapir'], []]);
});

/** Whether it is found before a change, at once after it, and when the index has caught up. */
async function sightings(q, change) {
  const before = await found(q);
  await change();
  return [before, await foundNow(q), await found(q)].map((titles) => titles.length > 0);
}
const VANISHED = [true, false, false];

describe('is never found, even before the index catches up:', () => {
  test.each([
    ['a hidden page', 'Aardvark', (id) => changePage(api, id, { status: 'hidden' })],
    ['a page in the bin', 'Binturong', (id) => api.owner.delete(`/api/documents/${id}`)],
    ['an ended page', 'Capybara', (id) => changePage(api, id, { data: { endsOn: '2020-01-01' } })],
    [
      'one that ended in the year 0',
      'Dugong',
      (id) => changePage(api, id, { data: { endsOn: '0000-01-01' } }),
    ],
    ['one kept from search engines', 'Echidna', (id) => changePage(api, id, { data: { isIndexed: false } })],
  ])('%s', async (_, title, change) => {
    const id = await addCourse(title);
    expect(await sightings(title, () => change(id))).toEqual(VANISHED);
    expect(await found('hacking')).toContain(DIPLOMA);
  });

  test.each([
    ['a post made a draft', 'Fossa', (id) => changePost(id, { title: 'Fossa', status: 'draft' })],
    [
      'a post put off',
      'Gerenuk',
      (id) => changePost(id, { title: 'Gerenuk', publishAt: '2099-01-01T00:00:00Z' }),
    ],
    ['a post in the bin', 'Hoatzin', (id) => api.owner.delete(`/api/posts/${id}`)],
  ])('%s', async (_, title, change) => {
    const { id } = await addPost({ title });
    expect(await sightings(title, () => change(id))).toEqual(VANISHED);
  });

  test('a page that a deploy hides or takes away', async () => {
    await deploy(['jerboa', 'Jerboa'], ['kinkajou', 'Kinkajou']);
    expect(
      await sightings('jerboa', () =>
        deploy(['jerboa', 'Jerboa', { status: 'hidden' }], ['kinkajou', 'Kinkajou']),
      ),
    ).toEqual(VANISHED);
    expect(await sightings('kinkajou', () => deploy())).toEqual(VANISHED);
  });

  test('a hidden band, and the headings and questions that only a removed one showed', async () => {
    const setBands = (...bands) => changePage(api, 'home.home', { data: { bands } });
    const [text, questions] = [{ type: 'text', words: 'Lemurs' }, { type: 'questions' }];
    await api.owner.post('/api/lists/faq', { question: 'Is a marmot needed?', answer: 'No.' });
    await setBands(text, questions);
    expect(await sightings('lemurs', () => setBands({ ...text, isHidden: true }, questions))).toEqual(
      VANISHED,
    );
    expect((await answer('marmot')).items).toMatchObject([{ label: 'Question', path: '/#questions' }]);
    expect(await found('wondered')).toEqual(['Home']);
    expect(await sightings('marmot', () => setBands(text))).toEqual(VANISHED);
    expect(await found('wondered')).toEqual([]);
  });

  test('an event that is over, in the bin, or whose events page is hidden', async () => {
    const event = { date: '2099-01-09', location: 'Online', description: 'Come along.' };
    const add = async (title) => (await api.owner.post('/api/lists/events', { ...event, title })).json();
    const [over, binned, kept] = [await add('Narwhal'), await add('Ocelot'), await add('Pangolin')];
    expect(
      await sightings('narwhal', () =>
        api.owner.put(`/api/lists/events/${over.id}`, { ...over, date: '2020-01-01' }),
      ),
    ).toEqual(VANISHED);
    expect(await sightings('ocelot', () => api.owner.delete(`/api/lists/events/${binned.id}`))).toEqual(
      VANISHED,
    );
    expect(await sightings('pangolin', () => changePage(api, 'events.events', { status: 'hidden' }))).toEqual(
      VANISHED,
    );
    await changePage(api, 'events.events', { status: 'published' });
    await api.runJobs();
    expect((await answer('pangolin')).items).toMatchObject([
      { label: 'Event', path: `/events/${kept.id}`, summary: '9 January 2099, Online. Come along.' },
    ]);
  });
});

test('skips a page that fails, tells the owner which, and takes it up again when it can', async () => {
  const { failedWork, keepFailing, letTimePass, told } = failedWorkOf(api);
  await run(`alter table search_entries add constraint faulty check (title <> 'Quoll')`);
  await addCourse('Quokka');
  await addCourse('Quoll');
  await addPost({ title: 'Quetzal' });
  expect([await found('quokka'), await found('quetzal')]).toEqual([['Quokka'], ['Quetzal']]);
  await run(`select note_search_change('site', false)`);
  await api.runJobs();
  await keepFailing();
  expect(await answer('quoll')).toMatchObject({ items: [], isIndexing: false });
  expect(await failedWork()).toMatchObject([{ count: 1, runs: [{ subject: 'Quoll' }] }]);
  expect(await told()).toEqual(['Adding a page to the site’s search keeps failing']);

  await run('alter table search_entries drop constraint faulty');
  await letTimePass('5 minutes');
  expect([await found('quoll'), await failedWork(), await told()]).toEqual([['Quoll'], [], []]);
});

test('finds the last words of a long post', async () => {
  const words = Array.from(
    { length: 1500 },
    (_, n) => `x${n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`,
  );
  await addPost({ title: 'Long', content: `${words.join(' ')} ${'again '.repeat(400)} salamanders` });
  expect(await found('salamander')).toEqual(['Long']);
});

test('ends up right, with every word counted, when replicas index while posts change', async () => {
  const indexer = SEARCH_JOBS.find(({ name }) => name === 'index-search');
  const TITLES = ['Tuatara', 'Uakari', 'Vicuna'];
  const posts = [await addPost({}), await addPost({})];
  const step = fc.tuple(fc.nat(1), fc.constantFrom(...TITLES), fc.constantFrom('draft', 'published'));
  const isRight = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 6 }), async (steps) => {
    const indexing = [];
    for (const [at, title, status] of steps) {
      posts[at] = (await changePost(posts[at].id, { title, status })).json();
      indexing.push(indexer.run(api.context, {}), indexer.run(api.context, {}));
    }
    await Promise.all(indexing);
    for (const title of TITLES) {
      const wanted = posts.filter((post) => post.title === title && post.status === 'published');
      expect(await found(title)).toHaveLength(wanted.length);
    }
  });
  await fc.assert(isRight, { seed: 28, numRuns: 6 });
  const miscounted = await run(`
    select word from search_words full join (
      select word, count(distinct source) from search_entries, unnest(tsvector_to_array(terms)) word group by word
    ) counted using (word) where uses is distinct from count`);
  expect([miscounted, await failedWorkOf(api).failedWork()]).toEqual([[], []]);
});

test('a restored site searches at once, and goes on with what was yet to be indexed', async () => {
  await api.runJobs();
  await addPost({ title: 'Wallaby' });
  const archive = await buffer(makeBackup({ ...api.context, isEmbedded: !api.context.config.databaseUrl }));
  const bytes = () => Readable.from([archive]);
  const copy = await startTestApi({}, async (pool, config) =>
    restoreBackup({ pool, storage: openStorage(config) }, bytes(), await checkBackup(bytes()), {
      isLive: false,
    }),
  );
  const results = [await searchOf(copy).foundNow('ethicle hacker'), await searchOf(copy).found('wallabies')];
  await copy.close();
  expect(results).toEqual([[DIPLOMA], ['Wallaby']]);
});
