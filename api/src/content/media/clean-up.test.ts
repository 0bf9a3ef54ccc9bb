import { mkdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { sql } from 'kysely';
import { formOf, jpeg, pdf, traces } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { pathOf, removeUnusedMedia, storeBuffer } from '.';
import { sweepFiles } from './sweep';

const api = useTestApi();

const upload = async () =>
  (await api.owner.post('/api/media', formOf({ file: [await jpeg(), 'a.jpg'] }))).json().picture;
const statusOf = async (src) => (await api.visitor.get(src)).statusCode;

async function sweepAfter(days: number) {
  await sql`update media set keep_until = keep_until - make_interval(days => ${days})`.execute(api.db);
  await sweepFiles.run(api.context, {});
}

test('keeps a picture that was uploaded and never used for a week, and then removes all of it', async () => {
  const before = await traces(api.context);
  const { src } = await upload();
  await sweepAfter(6);
  expect(await statusOf(src)).toBe(200);
  await sweepAfter(2);
  expect(await statusOf(src)).toBe(404);
  expect(await traces(api.context)).toEqual(before);
});

test('removes a picture as soon as the last list item or setting lets go of it', async () => {
  const picture = await upload();
  const { id } = (await api.owner.post('/api/lists/gallery', { caption: 'The lab', picture })).json();
  await api.owner.patch('/api/settings', { logo: picture });
  await api.owner.delete(`/api/lists/gallery/${id}`);
  expect(await statusOf(picture.src)).toBe(200);
  await api.owner.patch('/api/settings', { logo: null });
  expect(await statusOf(picture.src)).toBe(404);
});

test('keeps the files of a table that it was never told of: by foreign key, and by address in a text', async () => {
  const handout = await storeBuffer(api.context, 'handout.pdf', pdf());
  const { src } = await upload();
  await sql`create table lessons (handout integer references media, notes text)`.execute(api.db);
  await sql`insert into lessons values (${handout.id}, ${`See ![the lab](${src}).`})`.execute(api.db);
  await sweepAfter(30);
  expect([await statusOf(pathOf(handout)), await statusOf(src)]).toEqual([200, 200]);

  await sql`delete from lessons`.execute(api.db);
  await removeUnusedMedia(api.context);
  expect([await statusOf(pathOf(handout)), await statusOf(src)]).toEqual([404, 404]);
});

test('tries again at the next sweep when the storage would not remove a file', async () => {
  const before = await traces(api.context);
  await storeBuffer(api.context, 'a.pdf', pdf());
  const spy = jest.spyOn(api.context.storage, 'remove').mockRejectedValue(new Error('Unreachable'));
  await sweepAfter(1);
  expect((await traces(api.context)).rows).toHaveLength(before.rows.length + 1);
  spy.mockRestore();
  await sweepAfter(1);
  expect(await traces(api.context)).toEqual(before);
});

test('removes what a crash left of an upload, but not an upload that is under way', async () => {
  const incoming = join(api.context.config.dataFolder, 'incoming');
  for (const name of ['crashed', 'under-way']) await mkdir(join(incoming, name), { recursive: true });
  await utimes(join(incoming, 'crashed'), 0, 0);
  await sweepAfter(0);
  expect((await traces(api.context)).temporary).toEqual(['under-way']);
});

test('a link to a PDF that was replaced leads to the new one, for as long as that is public', async () => {
  const WORDS = { title: 'A title', author: 'Asha', description: 'Words' };
  const { id, pdfPath: first } = (
    await api.owner.post('/api/bulletins', formOf({ ...WORDS, pdf: [pdf(), 'one.pdf'] }))
  ).json();
  const replace = async (name) =>
    (await api.owner.put(`/api/bulletins/${id}`, formOf({ ...WORDS, pdf: [pdf(), name] }))).json();
  await replace('two.pdf');
  const { pdfPath } = await replace('सूचना.pdf');
  const open = () => api.visitor.get(first, undefined, { headers: { accept: 'text/html' } });
  expect(await open()).toMatchObject({ statusCode: 302, headers: { location: pdfPath } });

  await api.owner.put(`/api/bulletins/${id}`, { ...WORDS, status: 'draft' });
  expect(await open()).toMatchObject({
    statusCode: 404,
    body: expect.stringContaining('<h1>This file is no longer here'),
  });
});
