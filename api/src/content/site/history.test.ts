import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { formOf, jpeg, mp4, pdf } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { emptyBin } from '../publishing/bin';

const api = useTestApi();

const read = async (path) => (await api.owner.get(path)).json();
const add = async (list, fields) => (await api.owner.post(`/api/lists/${list}`, fields)).json();
const shown = async (list) => (await api.visitor.get('/api/site')).json().lists[list];

describe('versions', () => {
  test('of two saves of one version exactly one is taken, and the sample can be had back', async () => {
    const [sample] = await shown('faq');
    const path = `/api/lists/faq/${sample.id}`;
    const item = await read(path);
    const saves = await Promise.all(['One', 'Two'].map((answer) => api.owner.put(path, { ...item, answer })));
    expect(new Set(saves.map(({ statusCode }) => statusCode))).toEqual(new Set([200, 409]));
    expect(await read(`${path}/versions`)).toMatchObject([
      { version: 2, savedBy: 'admin' },
      { version: 1, savedBy: null },
    ]);
    await api.owner.put(path, await read(`${path}/versions/1`));
    expect((await shown('faq'))[0]).toEqual({ ...sample, sample: false });
  });

  test('a stale save is told so, whatever has become of its picture', async () => {
    const { picture } = (
      await api.owner.post('/api/media', formOf({ file: [await jpeg(), 'a.jpg'] }))
    ).json();
    const item = await add('gallery', { caption: 'Lab', picture, version: 0 });
    const path = `/api/lists/gallery/${item.id}`;
    await api.owner.put(path, { ...item, picture: null });
    const gone = { ...picture, src: '/api/files/gone' };
    expect((await api.owner.put(path, { ...item, picture: gone, caption: 'The lab' })).statusCode).toBe(409);
    expect((await read('/api/media?q=a.jpg')).items).toMatchObject([
      { usedIn: [], inVersionsOf: [{ title: 'Lab' }] },
    ]);
    await api.owner.put(path, await read(`${path}/versions/1`));
    expect((await read(path)).picture).toEqual(picture);
  });

  test('the settings have them too, and a save that changes nothing makes none', async () => {
    const { version, name, hours } = await read('/api/settings');
    const keyed = hours.map((row, at) => ({ ...row, _key: `row${at}` }));
    await api.owner.patch('/api/settings', { version, hours: keyed });
    expect(await read('/api/settings/versions')).toEqual([]);
    expect(
      (await api.owner.patch('/api/settings', { version, name: 'Amer', hours: keyed.slice(1) })).json(),
    ).toMatchObject({
      version: version + 1,
      hours: keyed.slice(1),
    });
    expect((await api.visitor.get('/api/site')).json().site.hours).toEqual(hours.slice(1));
    expect((await api.owner.patch('/api/settings', { version, name: 'Late' })).json().message).toBe(
      'Someone else has saved these settings since you opened them.',
    );
    const earlier = await read(`/api/settings/versions/${version}`);
    expect((await api.owner.patch('/api/settings', earlier)).json()).toMatchObject({ name, hours });
  });
});

describe('the bin', () => {
  test('holds items and posts alike, and gives an item back in its place', async () => {
    const before = await shown('leadership');
    const path = `/api/lists/leadership/${before[1].id}`;
    const post = (
      await api.owner.post('/api/posts', { title: '100% gone', author: 'A', content: 'B' })
    ).json();
    await api.owner.delete(`/api/posts/${post.id}`);
    await api.owner.delete(path);
    expect(await shown('leadership')).toEqual(before.toSpliced(1, 1));
    expect((await read('/api/bin')).items).toMatchObject([
      { kind: 'leadership', id: `${before[1].id}`, title: before[1].name },
      { kind: 'posts', id: `${post.id}`, title: '100% gone' },
    ]);
    expect(await read('/api/bin?q=%25')).toMatchObject({ total: 1, items: [{ kind: 'posts' }] });
    expect((await (await api.staff('counsellor')).get('/api/bin')).statusCode).toBe(403);

    expect((await api.owner.put(path, before[1])).json().message).toContain('is in the bin');
    expect((await api.owner.post(`${path}/restore`)).json()).toEqual(before[1]);
    expect(await shown('leadership')).toEqual(before);
    expect((await api.owner.post(`${path}/restore`)).statusCode).toBe(404);
  });

  test('lets go of an item when it is asked to or its time is up, and never of one that is in its list', async () => {
    const ids = [];
    for (const name of ['Kept', 'Erased', 'Old', 'Recent']) ids.push((await add('partners', { name })).id);
    for (const id of ids.slice(1)) await api.owner.delete(`/api/lists/partners/${id}`);
    expect((await api.owner.delete(`/api/lists/partners/bin/${ids[0]}`)).statusCode).toBe(404);
    expect((await api.owner.delete(`/api/lists/faq/bin/${ids[1]}`)).statusCode).toBe(404);
    expect((await api.owner.delete(`/api/lists/partners/bin/${ids[1]}`)).statusCode).toBe(204);
    await sql`update list_items set deleted_at = now() - interval '31 days' where id = ${ids[2]}`.execute(
      api.db,
    );
    await emptyBin.run(api.context, {});
    const left = await api.db
      .selectFrom('listItems')
      .select('title')
      .where('id', 'in', ids)
      .orderBy('id')
      .execute();
    expect(left).toEqual([{ title: 'Kept' }, { title: 'Recent' }]);
  });

  test('nobody is admitted to a batch that is in it', async () => {
    const { id } = await add('batches', { course: 'SOC', interest: 'soc', date: '2099-01-01', seats: '9' });
    await api.owner.delete(`/api/lists/batches/${id}`);
    const lead = (await api.owner.post('/api/leads', { name: 'Lata', phone: '9876500011' })).json();
    const answer = await api.owner.post('/api/admissions', { leadId: lead.id, amount: 100, batchId: id });
    expect(Object.keys(answer.json().fields)).toEqual(['batchId']);
  });
});

test('a testimonial takes an uploaded video and a web link, and nothing else in their place', async () => {
  const upload = async (file) => (await api.owner.post('/api/media/files', formOf({ file }))).json();
  const [video, paper] = [await upload([mp4(), 'asha.mp4']), await upload([pdf(), 'a.pdf'])];
  const words = { text: 'Good', author: 'Asha', role: 'Analyst' };
  const { id } = await add('testimonials', { ...words, video, reviewLink: ' https://reviews.test/1 ' });
  expect((await shown('testimonials')).at(-1)).toMatchObject({
    id,
    video: { src: video.src },
    reviewLink: 'https://reviews.test/1',
  });
  expect(Object.keys((await add('testimonials', { ...words, video: paper })).fields)).toEqual(['video']);
  expect((await add('testimonials', { ...words, reviewLink: 'javascript:alert(1)' })).fields).toEqual({
    reviewLink: 'Enter a link that begins with https://',
  });
});

test('only the one who made a write can ask what it was answered', async () => {
  const headers = { 'idempotency-key': 'lost' };
  const saved = await api.owner.post('/api/lists/faq', { question: 'Lost?', answer: 'No.' }, { headers });
  expect(await read('/api/answers/lost')).toEqual({ answer: saved.json() });
  expect(await read('/api/answers/never')).toEqual({ answer: null });
  expect((await (await api.staff('editor')).get('/api/answers/lost')).json()).toEqual({ answer: null });
});
