import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, jest, test } from '@jest/globals';
import { checkBackup } from '../../backup/check-backup';
import { makeBackup } from '../../backup/make-backup';
import { restoreBackup } from '../../backup/restore-backup';
import { openStorage } from '../../platform/storage/open-storage';
import { deskOf } from '../../testing/desk';
import { startTestApi, useTestApi } from '../../testing/test-api';
import { tablesHolding } from '../../testing/traces';

const api = useTestApi({ rateLimits: false });
const { enquire, read, change } = deskOf(api);
const MB = 1024 * 1024;

async function attach(id, content, name = 'proposal.pdf', client = api.owner, headers = {}) {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  const request = new Response(form);
  return client.post(`/api/leads/${id}/attachments`, Buffer.from(await request.arrayBuffer()), {
    headers: { 'content-type': request.headers.get('content-type'), ...headers },
  });
}

async function attached(content, name?) {
  const { leadId } = await enquire();
  const [{ id }] = (await attach(leadId, content, name)).json().attachments;
  return { leadId, id, url: `/api/leads/${leadId}/attachments/${id}` };
}

async function stored() {
  await api.runJobs();
  return (await api.context.storage.list('private/')).length;
}

test('an attachment is only ever downloaded, under its own name, by staff who may open its lead', async () => {
  const { leadId, id, url } = await attached('<script>1</script>', 'प्रस्ताव.html');
  expect(await api.owner.get(url)).toMatchObject({
    body: '<script>1</script>',
    headers: {
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(`^attachment;.*${encodeURIComponent('प्रस्ताव.html')}$`),
      'cache-control': 'private, no-store',
    },
  });
  const [counsellor, editor] = [await api.staff('counsellor'), await api.staff('editor')];
  expect([(await counsellor.get(url)).statusCode, (await counsellor.delete(url)).statusCode]).toEqual([
    200, 403,
  ]);
  const own = (await enquire()).leadId;
  await change(own, { assigneeId: (await counsellor.get('/api/me')).json().id });
  await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
  const refused = [
    await api.visitor.get(url),
    await editor.get(url),
    await counsellor.get(url),
    await attach(leadId, 'x', 'x', counsellor),
    await counsellor.get(`/api/leads/${own}/attachments/${id}`),
  ];
  expect(refused.map(({ statusCode }) => statusCode)).toEqual([401, 403, 403, 403, 404]);
  expect((await api.owner.get('/api/media?q=प्रस्ताव')).json().items).toEqual([]);
});

test('25 MB is taken, once however often its answer is lost, and a byte more or an empty file leaves nothing', async () => {
  const { leadId } = await enquire();
  const before = await stored();
  const [large, empty] = [await attach(leadId, Buffer.alloc(25 * MB + 1)), await attach(leadId, '')];
  expect([large.statusCode, large.json().message, empty.json().message]).toEqual([
    413,
    expect.stringContaining('25 MB'),
    'The file is empty',
  ]);
  const send = () =>
    attach(leadId, Buffer.alloc(25 * MB), 'large.zip', api.owner, { 'idempotency-key': 'one-upload' });
  expect([(await send()).statusCode, (await send()).statusCode]).toEqual([201, 201]);
  const { attachments } = await read(leadId);
  expect(attachments).toMatchObject([{ bytes: 25 * MB, author: 'admin' }]);
  await api.owner.delete(`/api/leads/${leadId}/attachments/${attachments[0].id}`);
  expect(await stored()).toBe(before);
});

test('it follows a merge and its undo, and is in a backup', async () => {
  const [{ leadId, url }, kept] = [await attached('Terms'), (await enquire()).leadId];
  const link = async (action) =>
    (await api.owner.post(`/api/leads/${kept}/${action}`, { otherId: leadId })).json().attachments;
  expect([await link('merge'), await link('unmerge')]).toMatchObject([{ length: 1 }, []]);

  const isEmbedded = !process.env.TEST_DATABASE_URL;
  const backup = await buffer(makeBackup({ pool: api.pool, isEmbedded, storage: api.context.storage }));
  const contents = await checkBackup(Readable.from([backup]));
  const restored = await startTestApi({}, (pool, config) =>
    restoreBackup({ pool, storage: openStorage(config) }, Readable.from([backup]), contents, {
      isLive: true,
    }),
  );
  try {
    expect((await restored.owner.get(url)).body).toBe('Terms');
  } finally {
    await restored.close();
  }
});

test('an export holds it, and erasing the person deletes it, also while it is still arriving', async () => {
  const before = await stored();
  const { leadId, id } = await attached('Marks', 'Okapi.pdf');
  expect((await api.owner.get(`/api/leads/${leadId}/export`)).json().attachedFiles).toEqual([
    { id, name: 'Okapi.pdf', base64: Buffer.from('Marks').toString('base64') },
  ]);
  const { storage } = api.context;
  const put = storage.put.bind(storage);
  const spy = jest.spyOn(storage, 'put').mockImplementation(async (key, content) => {
    await api.owner.delete(`/api/leads/${leadId}`);
    await api.runJobs();
    await put(key, content);
  });
  expect((await attach(leadId, 'Late', 'Okapi 2.pdf')).statusCode).toBe(404);
  spy.mockRestore();
  expect([await stored(), await tablesHolding(api.db, ['Okapi'])]).toEqual([before, []]);
});
