import { readdir } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { checkBackup } from '../../backup/check-backup';
import { makeBackup } from '../../backup/make-backup';
import { restoreBackup } from '../../backup/restore-backup';
import { openStorage } from '../../platform/storage/open-storage';
import { useWhatsapp } from '../../testing/chats';
import { deskOf, newPhone } from '../../testing/desk';
import { startGraph } from '../../testing/senders';
import { tablesHolding } from '../../testing/traces';
import { startTestApi, useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { hear, last, later, post, settle, send } = chats;
const { change, enquire, read } = deskOf(api);

const PDF = Buffer.from('%PDF-1.4\nMarks of Asha\n%%EOF');
const JPEG = Buffer.from('ffd8ffe000104a46494600', 'hex');
const OPUS = Buffer.concat([Buffer.from('OggS'), Buffer.alloc(24), Buffer.from('OpusHead')]);
const marks = { type: 'document', content: PDF, filename: 'अंक.pdf' };
const storedFiles = async () =>
  (await readdir(api.context.config.dataFolder, { recursive: true })).filter((path) =>
    path.includes('private/'),
  );

test.each([
  [
    { type: 'image', content: JPEG, mime_type: 'image/jpeg', caption: 'My card' },
    'picture',
    'Picture.jpeg',
    'image/jpeg',
  ],
  [marks, 'document', 'अंक.pdf', 'application/pdf'],
  [
    { type: 'audio', content: OPUS, mime_type: 'audio/ogg; codecs=opus' },
    'voice',
    'Voice note.ogg',
    'audio/ogg',
  ],
  [
    {
      type: 'document',
      content: Buffer.from('<script>1</script>'),
      mime_type: 'text/html',
      filename: '../a.html',
    },
    'document',
    '..a.html',
    'application/octet-stream',
  ],
])('a file comes in whole, and is served as what its content is: %#', async (file, kind, name, type) => {
  const message = await last((await hear({ file })).leadId);
  expect(message).toMatchObject({ text: file.caption ?? '', file: { kind, name, problem: null } });
  const { rawPayload, headers } = await api.owner.get(message.file.url);
  expect([rawPayload.equals(file.content), headers['content-type'].split(';')[0]]).toEqual([true, type]);
  expect(headers['cache-control']).toContain('no-store');
});

test('a file and its chat are only for those who may open the lead, and the library does not have it', async () => {
  const { leadId } = await hear({ file: marks });
  const { url } = (await last(leadId)).file;
  const [meera, editor] = [await api.staff('counsellor'), await api.staff('editor')];
  await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
  const many = { ids: [leadId], template: { name: 'enquiry_reply', values: { 2: 'yes' } } };
  const asMeera = async () =>
    [
      await meera.get(url),
      await meera.get(`/api/leads/${leadId}/whatsapp`),
      await meera.get(`/api/leads/${leadId}/whatsapp/files`),
      await meera.post('/api/leads/whatsapp/preview', many),
      await meera.post('/api/leads/whatsapp', many),
      await send(leadId, 'Hello', meera),
    ].map(({ statusCode }) => statusCode);
  expect(await asMeera()).toEqual(Array(6).fill(403));
  expect([(await api.visitor.get(url)).statusCode, (await editor.get(url)).statusCode]).toEqual([401, 403]);
  await change(leadId, { assigneeId: (await meera.get('/api/me')).json().id });
  expect(await asMeera()).toEqual([200, 200, 200, 200, 200, 201]);
  expect((await api.owner.get('/api/media?q=अंक')).json().items).toEqual([]);
  await settle();
});

test('a file waits out an outage, and one over 25 MB says so', async () => {
  chats.graph.isDown = true;
  const { leadId, from } = await hear({ file: marks });
  expect((await last(leadId)).file).toMatchObject({ url: null, problem: null });
  chats.graph.isDown = false;
  await later();
  expect((await last(leadId)).file.url).not.toBeNull();
  await hear({ from, file: { ...marks, content: Buffer.alloc(25 * 1024 * 1024 + 1) } });
  expect((await last(leadId)).file).toMatchObject({ url: null, problem: expect.stringContaining('25 MB') });
});

test('the token goes to no host but Meta’s', async () => {
  const other = await startGraph();
  chats.meta.mediaOrigin = other.origin.replace('127.0.0.1', 'localhost');
  const { leadId } = await hear({ file: marks });
  expect([other.asked, (await last(leadId)).file.url]).toEqual([0, null]);
  chats.meta.mediaOrigin = undefined;
  await Promise.all([later(), other.stop()]);
});

test('an export holds their messages and files, and a backup restores them without sending a message twice', async () => {
  const { leadId } = await hear({ userId: 'IN.export', file: marks });
  expect((await api.owner.get(`/api/leads/${leadId}/export`)).json()).toMatchObject({
    messages: [{ file: { name: 'अंक.pdf' } }],
    files: [{ name: 'अंक.pdf', base64: PDF.toString('base64') }],
    whatsappIds: ['IN.export'],
  });
  const { url } = (await last(leadId)).file;
  await send(leadId, 'Received');
  const isEmbedded = !process.env.TEST_DATABASE_URL;
  const backup = await buffer(makeBackup({ pool: api.pool, isEmbedded, storage: api.context.storage }));
  const contents = await checkBackup(Readable.from([backup]));
  const restored = await startTestApi({}, (pool, config) =>
    restoreBackup({ pool, storage: openStorage(config) }, Readable.from([backup]), contents, {
      isLive: true,
    }),
  );
  try {
    expect((await restored.owner.get(url)).rawPayload.equals(PDF)).toBe(true);
    await settle();
    restored.context.config.metaGraphOrigin = chats.graph.origin;
    await restored.runJobs();
    expect(chats.meta.sent.filter(({ text }) => text?.body === 'Received')).toHaveLength(1);
    const { items } = (await restored.owner.get(`/api/leads/${leadId}/messages`)).json();
    expect(items.at(-1)).toMatchObject({ status: 'unknown', problem: expect.stringContaining('backup') });
  } finally {
    await restored.close();
  }
}, 60_000);

test.each([{ from: newPhone(), userId: 'IN.with' }, { userId: 'IN.without' }])(
  'erasing %j leaves no row, file or stored call of theirs, and Meta’s repeat does not bring them back',
  async (person) => {
    const before = await storedFiles();
    const first = await hear({ ...person, name: 'Zubin Wadia', file: { ...marks, filename: 'Zubin.pdf' } });
    await hear({ ...person, text: 'STOP' });
    expect(await storedFiles()).toHaveLength(before.length + 1);
    const { tries } = chats.meta;
    const queued = { channel: 'whatsapp', text: 'Dear Zubin' };
    await api.owner.post(`/api/leads/${first.leadId}/messages`, queued, {
      headers: { 'idempotency-key': person.userId },
    });
    await post(chats.meta.says({ ...person, text: 'Zubin again' }));
    await post(chats.meta.signed([['messages', { messages: [{ from_user_id: person.userId }] }]]));

    expect((await api.owner.delete(`/api/leads/${first.leadId}`)).statusCode).toBe(204);
    const traces = ['zubin', person.userId, first.id, ...(person.from ? [person.from.slice(3)] : [])];
    expect(await tablesHolding(api.db, traces)).toEqual([]);
    await settle();
    expect((await hear(first)).leadId).toBeUndefined();
    expect([await tablesHolding(api.db, traces), await storedFiles(), chats.meta.tries]).toEqual([
      [],
      before,
      tries,
    ]);
    expect((await hear(person)).leadId).toBeDefined();
  },
);

test('erasing one of two who share a phone keeps the other’s STOP', async () => {
  const { leadId, from } = await hear({ name: 'Tara' });
  const brother = await enquire({ name: 'Kabir', phone: from });
  await hear({ from, text: 'STOP' });
  await api.owner.delete(`/api/leads/${leadId}`);
  expect((await api.owner.get(`/api/leads/${brother.leadId}/whatsapp`)).json().hasStoppedOffers).toBe(true);
});

test('erasing one of two who share a phone loses nothing that has just come for the other, and leaves no name', async () => {
  const { leadId, phone: from } = await enquire({ name: 'Farokh' });
  const sister = await enquire({ name: 'Esha', phone: from });
  const template = { name: 'enquiry_reply', values: { 1: 'all', 2: 'fees' } };
  const headers = { 'idempotency-key': 'to-both' };
  const many = await api.owner.post(
    '/api/leads/whatsapp',
    { ids: [leadId, sister.leadId], template },
    { headers },
  );
  expect(many.json().leftOut).toHaveLength(1);
  await settle();
  await chats.reply(sister.leadId, { template });
  await post(chats.meta.says({ from, text: 'From Esha' }));
  await post(chats.meta.prefers(from, 'stop'));

  await api.owner.delete(`/api/leads/${leadId}`);
  await settle();
  expect((await last(sister.leadId)).text).toBe('From Esha');
  expect((await read(sister.leadId)).hasUnsubscribed).toBe(true);
  expect(await tablesHolding(api.db, ['farokh'])).toEqual([]);
  for (const path of ['whatsapp', 'whatsapp/files'])
    expect((await api.owner.get(`/api/leads/${leadId}/${path}`)).statusCode).toBe(404);
});

test('a waiting reply still goes when someone else’s enquiry is moved out of the lead and erased', async () => {
  const email = 'office@example.com';
  const { leadId, phone: from } = await enquire({ name: 'Asha', email });
  await hear({ from });
  await enquire({ name: 'Ravi', email });
  await send(leadId, 'For Asha');
  const his = (await read(leadId)).enquiries.find(({ name }) => name === 'Ravi');
  await api.owner.delete(`/api/leads/${(await api.owner.post(`/api/enquiries/${his.id}/split`)).json().id}`);
  await later();
  expect(await last(leadId)).toMatchObject({ text: 'For Asha', status: 'sent' });
});
