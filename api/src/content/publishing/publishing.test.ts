import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { formOf, jpeg, pdf } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { emptyBin } from './bin';

const api = useTestApi();
const WORDS = { title: 'A title', author: 'Asha', content: 'Words', description: 'Words' };
const TOMORROW = new Date(Date.now() + 86_400_000).toISOString();
const siteVersion = async () => (await api.visitor.get('/api/site')).json().version;

describe.each([
  { path: '/api/posts', table: 'posts', file: 'thumbnail', address: 'thumbnail' },
  { path: '/api/bulletins', table: 'bulletins', file: 'pdf', address: 'pdfPath' },
  { path: '/api/trending-topics', table: 'topics', file: 'trendingMedia', address: 'mediaPath' },
] as const)('$path', ({ path, table, file, address }) => {
  let size = 200;
  const upload = async (): Promise<[Buffer, string]> =>
    file === 'pdf' ? [pdf(++size), 'a.pdf'] : [await jpeg(++size, file.length), 'a.jpg'];
  const usersOf = async (item) =>
    (await api.owner.get(`/api/media?q=${item[address]}`)).json().items.flatMap(({ usedIn }) => usedIn);
  async function add(fields = {}) {
    const response = await api.owner.post(path, formOf({ ...WORDS, [file]: await upload(), ...fields }));
    expect(response.statusCode).toBe(201);
    return response.json();
  }
  const change = (id, fields = {}) => api.owner.put(`${path}/${id}`, { ...WORDS, ...fields });
  const idsAt = async (url) => (await api.visitor.get(url)).json().map(({ id }) => id);
  const tab = async (name, q = '') => (await api.owner.get(`${path}/all?shelf=${name}&q=${q}`)).json();

  /** Whether it is in the list, in the sitemap's list, and at its own address. */
  const sightings = async (id) => [
    (await idsAt(path)).includes(id),
    (await idsAt(`${path}/published`)).includes(id),
    (await api.visitor.get(`${path}/${id}`)).statusCode === 200,
  ];
  const [EVERYWHERE, NOWHERE] = [Array(3).fill(true), Array(3).fill(false)];

  test('starts with samples, and an edit makes one the owner’s own', async () => {
    const samples = (await api.visitor.get(path)).json();
    expect(samples.length).toBeGreaterThanOrEqual(3);
    expect(samples.every(({ sample }) => sample)).toBe(true);
    const whole = (await api.visitor.get(`${path}/${samples[0].id}`)).json();
    expect((await api.owner.put(`${path}/${whole.id}`, whole)).json().sample).toBe(true);
    expect((await change(samples[0].id)).json()).toMatchObject({
      sample: false,
      createdAt: samples[0].createdAt,
    });
  });

  test('publishes at once unless told otherwise, and answers without /api too', async () => {
    const item = await add();
    expect(item).toMatchObject({ title: 'A title', status: 'published', version: 1 });
    expect(await sightings(item.id)).toEqual(EVERYWHERE);
    expect((await api.visitor.get(`${path.slice(4)}/${item.id}`)).json()).toEqual(item);
    expect((await api.visitor.get(item[address])).statusCode).toBe(200);
  });

  test('lets the owner and editors write, and no one else', async () => {
    const { id } = await add({ status: 'draft' });
    const [editor, counsellor] = [await api.staff('editor'), await api.staff('counsellor')];
    for (const [method, url] of [
      ['post', path],
      ['put', `${path}/${id}`],
      ['delete', `${path}/${id}`],
      ['post', `${path}/${id}/restore`],
      ['delete', `${path}/bin/${id}`],
      ['get', `${path}/all`],
      ['get', `${path}/${id}/versions`],
      ['get', `${path}/${id}/versions/1`],
    ] as const) {
      expect([url, (await api.visitor[method](url)).statusCode]).toEqual([url, 401]);
      expect([url, (await counsellor[method](url)).statusCode]).toEqual([url, 403]);
    }
    expect((await counsellor.get(`${path}/${id}`)).statusCode).toBe(404);
    expect((await api.clientFor('expired').get(`${path}/${id}`)).statusCode).toBe(401);
    expect((await editor.get(`${path}/${id}`)).headers['cache-control']).toBe('no-store');
    expect((await editor.put(`${path}/${id}`, WORDS)).statusCode).toBe(200);
  });

  test('keeps a draft from visitors until it is published, and dates it from then', async () => {
    const draft = await add({ status: 'draft', title: 'Unannounced' });
    expect((await change(draft.id, { title: 'Unannounced' })).json().status).toBe('draft');
    expect(await sightings(draft.id)).toEqual(NOWHERE);
    expect((await api.visitor.get(`${path}?q=unannounced`)).headers['x-total-count']).toBe('0');

    const published = (await change(draft.id, { status: 'published' })).json();
    expect(await sightings(draft.id)).toEqual(EVERYWHERE);
    expect(published.createdAt > draft.createdAt).toBe(true);

    await change(draft.id, { status: 'draft' });
    expect(await sightings(draft.id)).toEqual(NOWHERE);
    expect((await change(draft.id, { status: 'published' })).json().createdAt).toBe(published.createdAt);
  });

  test('holds a scheduled item back, also through an edit, until someone publishes it early', async () => {
    const { id } = await add({ publishAt: TOMORROW, title: 'Embargoed' });
    expect((await change(id, { title: 'Embargoed' })).json()).toMatchObject({
      status: 'scheduled',
      publishAt: TOMORROW,
    });
    expect(await sightings(id)).toEqual(NOWHERE);
    expect((await tab('scheduled', 'embargoed')).counts).toEqual({
      all: 1,
      scheduled: 1,
      draft: 0,
      published: 0,
      bin: 0,
    });
    await change(id, { status: 'published' });
    expect(await sightings(id)).toEqual(EVERYWHERE);
  });

  test('forgets the time of a scheduled item that becomes a draft, so that it is never backdated to it', async () => {
    const { id } = await add({ publishAt: TOMORROW });
    expect((await change(id, { status: 'draft' })).json()).toMatchObject({
      status: 'draft',
      publishAt: null,
    });
  });

  test('changes the site’s version when a scheduled time comes, although nothing is written', async () => {
    const { id } = await add({ publishAt: TOMORROW });
    const before = await siteVersion();
    // The time is moved with triggers off, which is all that the passing of a day would change.
    await api.db.transaction().execute(async (transaction) => {
      await sql`set local session_replication_role = replica`.execute(transaction);
      await transaction
        .updateTable(table)
        .set({ publishAt: sql`date_trunc('milliseconds', now())` })
        .where('id', '=', id)
        .execute();
    });
    expect(await siteVersion()).not.toBe(before);
    expect(await sightings(id)).toEqual(EVERYWHERE);
  });

  test('takes exactly one of two saves of the same version', async () => {
    const { id, version } = await add();
    const saves = await Promise.all(['Mine', 'Yours'].map((title) => change(id, { title, version })));
    expect(saves.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b)).toEqual([200, 409]);
    const taken = saves.find(({ statusCode }) => statusCode === 200)?.json();
    expect((await api.visitor.get(`${path}/${id}`)).json()).toEqual({ ...taken, version: 2 });
  });

  test('keeps the words of each save, and who saved them', async () => {
    const { id } = await add({ title: 'First' });
    await change(id, { title: 'Second' });
    expect((await api.owner.get(`${path}/${id}/versions`)).json()).toMatchObject([
      { version: 2, title: 'Second', savedBy: 'admin' },
      { version: 1, title: 'First' },
    ]);
    const words = (await api.owner.get(`${path}/${id}/versions/1`)).json();
    expect((await api.owner.put(`${path}/${id}`, words)).json()).toMatchObject({
      title: 'First',
      version: 3,
    });
  });

  test('keeps its file through an edit, and lets go of one that is replaced', async () => {
    const item = await add();
    expect((await change(item.id)).json()[address]).toBe(item[address]);
    const replaced = (
      await api.owner.put(`${path}/${item.id}`, formOf({ ...WORDS, [file]: await upload() }))
    ).json();
    expect((await api.visitor.get(replaced[address])).statusCode).toBe(200);
    // Links to a PDF are passed on, so the old one leads to the new.
    const { statusCode, headers } = await api.visitor.get(item[address]);
    expect([statusCode, headers.location]).toEqual(
      file === 'pdf' ? [302, replaced[address]] : [200, undefined],
    );
  });

  test('puts a deleted item in the bin, from which it comes back as it was', async () => {
    const item = await add();
    expect((await api.owner.delete(`${path}/${item.id}`)).statusCode).toBe(204);
    expect(await sightings(item.id)).toEqual(NOWHERE);
    expect((await tab('bin')).items[0].id).toBe(item.id);
    expect((await change(item.id)).json().message).toMatch(/is in the bin/);
    expect((await api.owner.post(`${path}/${item.id}/restore`)).json()).toEqual(item);
    expect(await sightings(item.id)).toEqual(EVERYWHERE);
  });

  test('deletes for good only what is in the bin, and lets go of its file', async () => {
    const item = await add();
    expect((await api.owner.delete(`${path}/bin/${item.id}`)).statusCode).toBe(404);
    await api.owner.delete(`${path}/${item.id}`);
    expect((await api.owner.delete(`${path}/bin/${item.id}`)).statusCode).toBe(204);
    expect(await usersOf(item)).toEqual([]);
  });

  test('empties the bin of what has waited 30 days, and of nothing newer', async () => {
    const items = [await add(), await add()];
    for (const [place, days] of [29.9, 30.1].entries()) {
      const deletedAt = new Date(Date.now() - days * 86_400_000);
      await api.db.updateTable(table).set({ deletedAt }).where('id', '=', items[place].id).execute();
    }
    await emptyBin.run(api.context, {});
    expect((await tab('bin')).items.map(({ id }) => id)).toEqual([items[0].id]);
    expect(await usersOf(items[0])).toMatchObject([{ state: 'bin' }]);
    expect(await usersOf(items[1])).toEqual([]);
  });

  test('finds every word of a search in any order, and pages the matches newest first', async () => {
    const ids: number[] = [];
    for (const day of [2, 3, 1]) {
      ids[day] = (
        await add({ title: `Zebra 100% किताब ${day}`, publishAt: `2024-01-0${day}T10:00:00+05:30` })
      ).id;
    }
    const search = `${path}?q=${encodeURIComponent('किताब zEBRA')}&limit=2`;
    expect(await idsAt(search)).toEqual([ids[3], ids[2]]);
    expect(await idsAt(`${search}&page=2`)).toEqual([ids[1]]);
    expect((await api.visitor.get(`${search}&page=3`)).headers['x-total-count']).toBe('3');
    expect(await idsAt(`${path}?q=%25`)).toHaveLength(3);
    expect(await idsAt(`${path}?q=z_bra`)).toEqual([]);
  });

  test.each([
    [{ title: ' ' }, 'title', 'Title is required'],
    [{ title: 'a'.repeat(201) }, 'title', 'Title must be at most 200 characters'],
    [{ status: 'secret' }, 'status', 'status must be draft, scheduled or published'],
    [{ status: 'scheduled' }, 'publishAt', 'Choose when to publish it'],
    [{ publishAt: 'tomorrow' }, 'publishAt', expect.stringContaining('a time with its zone')],
  ])('refuses %j by name, and stores no file', async (fields, name, message) => {
    const files = () => api.db.selectFrom('media').select('id').orderBy('id').execute();
    const before = await files();
    const response = await api.owner.post(path, formOf({ ...WORDS, [file]: await upload(), ...fields }));
    expect([response.statusCode, response.json().fields]).toEqual([400, { [name]: message }]);
    expect(await files()).toEqual(before);
  });

  test('answers a bad id with 404, and a bad page or limit with 400', async () => {
    for (const id of ['abc', '0', '999999', '99999999999999']) {
      expect((await api.visitor.get(`${path}/${id}`)).statusCode).toBe(404);
    }
    expect((await api.visitor.get(`${path}?limit=101`)).json().message).toBe(
      'limit must be a whole number from 1 to 100',
    );
    expect((await api.visitor.get(`${path}?page=0`)).statusCode).toBe(400);
  });
});
