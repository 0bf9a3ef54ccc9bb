import { mkdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { sql } from 'kysely';
import { formOf, jpeg, pdf, traces } from '../../testing/files';
import { useTestApi } from '../../testing/test-api';
import { storeBuffer } from '.';
import { sweepFiles } from './sweep';

const api = useTestApi();

const sweep = () => sweepFiles.run(api.context, {});

test('removes no file by itself, whether it was never used or has been let go of', async () => {
  const upload = async (width) =>
    (await api.owner.post('/api/media', formOf({ file: [await jpeg(width), 'a.jpg'] }))).json().picture;
  const [unused, former] = [await upload(100), await upload(200)];
  await api.owner.patch('/api/settings', { logo: former });
  await api.owner.patch('/api/settings', { logo: null });
  await sql`update media set created_at = now() - interval '5 years'`.execute(api.db);
  await sweep();
  for (const { src } of [unused, former]) expect((await api.visitor.get(src)).statusCode).toBe(200);
});

test('tries again at the next sweep when the storage would not remove a deleted file', async () => {
  const before = await traces(api.context);
  const { key } = await storeBuffer(api.context, 'a.pdf', pdf());
  const spy = jest.spyOn(api.context.storage, 'remove').mockRejectedValue(new Error('Unreachable'));
  expect((await api.owner.delete(`/api/media/${key}`)).statusCode).toBe(204);
  spy.mockRestore();
  expect((await api.visitor.get(`/files/${key}/a.pdf`)).statusCode).toBe(404);
  expect((await api.owner.get('/api/media?q=a.pdf')).json().items).toEqual([]);
  expect((await traces(api.context)).rows).toHaveLength(before.rows.length + 1);
  await sweep();
  expect(await traces(api.context)).toEqual(before);
});

test('removes what a crash left of an upload, but not an upload that is under way', async () => {
  const incoming = join(api.context.config.dataFolder, 'incoming');
  for (const name of ['crashed', 'under-way']) await mkdir(join(incoming, name), { recursive: true });
  await utimes(join(incoming, 'crashed'), 0, 0);
  await sweep();
  expect((await traces(api.context)).temporary).toEqual(['under-way']);
});

test("the samples' files go with the samples, but for one that the owner has used", async () => {
  const [{ picture }] = (await api.owner.get('/api/media?q=topic-1')).json().items;
  await api.owner.patch('/api/settings', { logo: picture });
  await api.owner.delete('/api/samples');
  const left = await api.db.selectFrom('media').select('name').where('sample', '=', true).execute();
  expect(left).toEqual([{ name: 'topic-1.png' }]);
});
