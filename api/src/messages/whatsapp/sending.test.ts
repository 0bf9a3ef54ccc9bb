import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hoursAgo, useWhatsapp } from '../../testing/chats';
import { deskOf } from '../../testing/desk';
import { feesOf, refusalOf, saying } from '../../testing/fees';
import { startGraph } from '../../testing/senders';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { hear, deliver, send, reply, last, later, settle } = chats;
const { enquire, read, change } = deskOf(api);

const sentTo = (phone) => chats.meta.sent.filter(({ to }) => to === phone).map(({ text }) => text?.body);
const chatOf = async (id) => (await api.owner.get(`/api/leads/${id}/whatsapp`)).json();
const notices = () =>
  api.db.selectFrom('notices').select('text').where('key', 'like', 'whatsapp:%').execute();
const testNumber = async () => (await api.owner.post(`/api/sources/${chats.source.id}/whatsapp-test`)).json();
const sendProblem = async () => (await api.owner.get('/api/sources')).json().items[0].sendProblem;
const mend = (fields) => api.owner.patch(`/api/sources/${chats.source.id}`, fields);

test('the connection’s test subscribes the app and names what is wrong at each step, and no answer holds the token', async () => {
  const problems = async () => (await testNumber()).checks.flatMap(({ problem }) => problem ?? []);
  expect(await problems()).toEqual([expect.stringContaining('callback URL')]);
  await hear();
  expect([await problems(), chats.meta.isSubscribed, (await testNumber()).number]).toEqual([
    [],
    true,
    '+91 141 400 0000',
  ]);
  for (const [field, wrong, words] of [
    ['accessToken', 'EAA-whatsapp-old', 'no longer accepts'],
    ['appSecret', 'another', 'app secret is wrong'],
    ['phoneNumberId', '9', 'no such phone number id'],
    ['businessAccountId', '9', 'no such business account id'],
  ]) {
    await mend({ [field]: wrong });
    expect((await problems())[0]).toContain(words);
    await mend({ [field]: chats.meta.source[field] });
  }
  chats.meta.permissions.pop();
  expect(await problems()).toEqual([expect.stringContaining('lacks whatsapp_business_management')]);
  expect((await api.owner.get('/api/sources')).body).not.toMatch(/EAA-|app-secret/);
  const refused = await api.owner.post('/api/sources', {
    kind: 'whatsapp',
    name: 'W',
    phoneNumberId: '+91 98',
  });
  expect(Object.keys(refused.json().fields)).toContain('phoneNumberId');
  expect((await api.owner.post('/api/sources', { kind: 'whatsapp', name: 'W' })).json().fields).toMatchObject(
    {
      accessToken: 'The access token is required',
    },
  );
});

test('a reply goes once, as it was typed, and counts as contact', async () => {
  const { leadId, from } = await hear();
  const ask = () =>
    api.owner.post(
      `/api/leads/${leadId}/messages`,
      { channel: 'whatsapp', text: 'फीस {fee} <b>है</b>' },
      { headers: { 'idempotency-key': 'once' } },
    );
  expect((await ask()).json()).toMatchObject({ direction: 'out', status: 'queued', author: 'admin' });
  await ask();
  expect((await read(leadId)).firstContactAt).toBeNull();
  await settle();
  expect([sentTo(from), (await last(leadId)).status]).toEqual([['फीस {fee} <b>है</b>'], 'sent']);
  expect((await read(leadId)).firstContactAt).not.toBeNull();
  expect(refusalOf(await send(leadId, 'x'.repeat(4097)))).toEqual(saying(400, '4,096'));
});

test('statuses only move on, in any order, also when they overtake Meta’s answer', async () => {
  const undeliverable = expect.stringContaining('could not be delivered');
  const statuses = fc.array(fc.constantFrom('sent', 'delivered', 'read', 'played', 'failed'), {
    maxLength: 4,
  });
  const { leadId } = await hear();
  const property = fc.asyncProperty(statuses, fc.nat(4), fc.boolean(), async (order, early, hasReference) => {
    const callOf = (sent, status) =>
      chats.meta.reports(hasReference ? sent : { id: sent.id }, status, 131_026);
    chats.meta.beforeAnswering = async (sent) => {
      for (const status of order.slice(0, early)) await chats.post(callOf(sent, status));
      await chats.applyUpdates();
    };
    const sent = await reply(leadId, 'Hello');
    await deliver(...order.slice(early).map((status) => callOf(sent, status)));
    const furthest = ['read', 'played', 'delivered', 'failed'].find((status) => order.includes(status));
    const status = furthest?.replace('played', 'read') ?? 'sent';
    expect(await last(leadId)).toMatchObject({
      status,
      problem: status === 'failed' ? undeliverable : null,
    });
  });
  await fc
    .assert(property, { numRuns: 25, seed: 25 })
    .finally(() => (chats.meta.beforeAnswering = undefined));
});

test('the window runs for 24 hours from their last message, and then only a template goes', async () => {
  const at = hoursAgo(23);
  const open = await hear({ at });
  expect(Math.abs(Date.parse((await chatOf(open.leadId)).windowEndsAt) - at - 24 * 3600_000)).toBeLessThan(
    1000,
  );
  for (const { leadId } of [await hear({ at: hoursAgo(24.01) }), await enquire()]) {
    expect(await chatOf(leadId)).toMatchObject({ isConnected: true, refusal: null, windowEndsAt: null });
    expect(refusalOf(await send(leadId, 'Hello'))).toEqual(saying(409, '24 hours'));
    await reply(leadId, { template: { name: 'enquiry_reply', values: { 2: 'please call' } } });
    expect(await last(leadId)).toMatchObject({
      status: 'sent',
      text: 'Dear Asha, about your enquiry: please call.',
    });
    expect((await chatOf(leadId)).windowEndsAt).toBeNull();
  }
});

test.each([
  [131_047, 'window has closed'],
  [131_026, 'could not be delivered'],
  [131_049, 'Wait a day'],
  [131_050, 'stopped offers'],
  [131_042, 'payment'],
  [132_000, 'values do not fit'],
  [132_001, 'no approved template'],
  [132_015, 'paused'],
  [132_016, 'disabled'],
  [139_999, 'error 139999'],
])(
  'error %i fails the message with its reason, at once or in a status, and is not tried again',
  async (code, words) => {
    const [one, other] = [await hear(), await hear()];
    chats.meta.failNext(code);
    await reply(one.leadId, 'Hello');
    await deliver(chats.meta.reports(await reply(other.leadId, 'Hello'), 'failed', code));
    const { tries } = chats.meta;
    await later();
    expect(chats.meta.tries).toBe(tries);
    for (const { leadId } of [one, other]) {
      expect(await last(leadId)).toMatchObject({ status: 'failed', problem: expect.stringContaining(words) });
      expect((await chatOf(leadId)).hasStoppedOffers).toBe(code === 131_050);
      expect((await api.owner.get('/api/leads/missed')).json().items).toContainEqual(
        expect.objectContaining({ leadId }),
      );
    }
  },
);

test.each([130_429, 131_056, 131_016, 503])(
  'after error %i messages wait, and then go once and in order',
  async (code) => {
    const { leadId, from } = await hear();
    chats.meta.failNext(code);
    for (const text of ['One', 'Two']) await send(leadId, text);
    await settle();
    expect((await chats.thread(leadId)).slice(1)).toMatchObject([
      { status: 'queued', problem: expect.stringContaining('Meta') },
      { status: 'queued', problem: null },
    ]);
    for (let count = 0; count < 2; count++) await later();
    expect([sentTo(from), (await last(leadId)).status]).toEqual([['One', 'Two'], 'sent']);
  },
);

test('with a dead token messages still come in, the owner is told once, and replies go when it is replaced', async () => {
  chats.meta.token = 'EAA-whatsapp-new';
  const people = [await hear(), await hear()];
  for (const { leadId } of people) await reply(leadId, 'Hello');
  const held = await last(people[0].leadId);
  expect([held.status, held.problem]).toEqual(['queued', expect.stringContaining('token')]);
  expect(await notices()).toMatchObject([
    { text: expect.stringContaining('payment') },
    { text: expect.stringContaining('token') },
  ]);
  expect((await api.owner.get('/api/notifications')).json().at(-1)).toMatchObject({
    state: 'failing',
    failing: 2,
  });
  expect(await sendProblem()).toContain('token');
  await mend({ accessToken: chats.meta.token });
  await settle();
  expect(await sendProblem()).toBeNull();
  expect(people.map(({ from }) => sentTo(from))).toEqual([['Hello'], ['Hello']]);
  expect(await last(people[0].leadId)).toMatchObject({ status: 'sent', problem: null });
});

test('while Meta cannot be reached a reply waits, unless its window closes or they ask to be left alone', async () => {
  const stopped = await startGraph();
  await stopped.stop();
  const [kept, late, silenced] = [await hear(), await hear(), await hear()];
  api.context.config.metaGraphOrigin = stopped.origin;
  for (const { leadId } of [kept, late, silenced]) await reply(leadId, 'Hello');
  expect(await last(kept.leadId)).toMatchObject({ status: 'queued', problem: 'Meta could not be reached.' });
  await api.db
    .updateTable('messages')
    .set({ createdAt: new Date(hoursAgo(25)) })
    .where('providerId', '=', late.id)
    .execute();
  await change(silenced.leadId, { doNotContact: true });
  expect(refusalOf(await send(silenced.leadId, 'Hello'))).toEqual(saying(409, 'not to be contacted'));

  api.context.config.metaGraphOrigin = chats.graph.origin;
  await later();
  expect([kept, late, silenced].map(({ from }) => sentTo(from))).toEqual([['Hello'], [], []]);
  expect(await last(late.leadId)).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('window closed'),
  });
});

test('a lost answer is shown as unknown, is never sent twice, and is settled by Meta’s status', async () => {
  const { leadId, from } = await hear();
  chats.meta.failNext('lose-answer');
  const sent = await reply(leadId, 'Hello');
  await api.owner.post('/api/notifications/whatsapp/send-again');
  await later();
  expect([sentTo(from), (await last(leadId)).status]).toEqual([['Hello'], 'unknown']);
  expect((await read(leadId)).firstContactAt).toBeNull();
  await deliver(chats.meta.reports(sent, 'delivered'));
  expect(await last(leadId)).toMatchObject({ status: 'delivered', problem: null });
  expect((await read(leadId)).firstContactAt).not.toBeNull();
});

test('a crash between calling Meta and noting its answer sends no second copy', async () => {
  const { leadId, from } = await hear();
  const { id } = (await send(leadId, 'Hello')).json();
  // The rows as they stand while Meta is being called are all that a crash would leave.
  const rows = () =>
    Promise.all([
      api.db.selectFrom('messages').select(['status', 'providerId']).where('id', '=', id).executeTakeFirst(),
      api.db.selectFrom('whatsappSends').selectAll().where('messageId', '=', id).executeTakeFirst(),
    ]);
  let left;
  chats.meta.beforeAnswering = async () => (left = await rows());
  await settle();
  chats.meta.beforeAnswering = undefined;
  await api.db.updateTable('messages').set(left[0]).where('id', '=', id).execute();
  await api.db.updateTable('whatsappSends').set(left[1]).where('messageId', '=', id).execute();
  const delivery = await api.db
    .selectFrom('deliveries')
    .select('id')
    .where('messageId', '=', id)
    .executeTakeFirst();
  await api.owner.post(`/api/deliveries/${Object(delivery).id}/send-again`);
  await settle();
  expect([sentTo(from), (await last(leadId)).status]).toEqual([['Hello'], 'unknown']);
  await deliver(chats.meta.reports(chats.meta.sent.at(-1), 'sent'));
});

test('an outage that swallows requests leaves only the first message in doubt', async () => {
  const people = [await hear(), await hear(), await hear()];
  chats.graph.isDown = true;
  for (const { leadId } of people) await reply(leadId, 'Hello');
  chats.graph.isDown = false;
  await later();
  const statuses = await Promise.all(people.map(async ({ leadId }) => (await last(leadId)).status));
  expect(statuses).toEqual(['unknown', 'sent', 'sent']);
});

test('their syllabus goes by its link and their receipt as an upload, and nobody else’s', async () => {
  const { leadId } = await hear({ text: 'About SOC Analyst', referral: { headline: 'SOC Analyst' } });
  const { admit, pay } = feesOf(api);
  const [own, others] = [await pay((await admit({ leadId })).id, 5000), await pay((await admit()).id, 5000)];
  const { items } = (await api.owner.get(`/api/leads/${leadId}/whatsapp/files`)).json();
  expect(items.map(({ attach }) => attach)).toEqual([
    { kind: 'syllabus' },
    { kind: 'receipt', paymentId: own.json().id },
  ]);

  expect((await reply(leadId, { text: 'Here', attach: items[0].attach })).document).toEqual({
    link: 'https://site.example/syllabus/soc-analyst.pdf',
    filename: items[0].name,
    caption: 'Here',
  });
  const { template } = await reply(leadId, { template: { name: 'fee_receipt' }, attach: items[1].attach });
  const uploaded = chats.meta.files.get(template.components[0].parameters[0].document.id);
  expect([uploaded.name, uploaded.content.subarray(0, 5).toString()]).toEqual([items[1].name, '%PDF-']);
  expect((await api.owner.get((await last(leadId)).file.url)).statusCode).toBe(200);

  const attach = { kind: 'receipt', paymentId: others.json().id };
  expect(refusalOf(await send(leadId, { attach }))).toEqual(saying(409, 'no such receipt'));
  expect(refusalOf(await send(leadId, { template: { name: 'fee_receipt' } }))).toEqual(
    saying(409, 'goes with'),
  );
});

test('without a number nothing can be sent, and Notifications does not mention WhatsApp', async () => {
  const { leadId } = await hear();
  await send(leadId, 'Hello');
  await api.owner.delete(`/api/sources/${chats.source.id}`);
  await later();
  expect(await last(leadId)).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('disconnected'),
  });
  expect(refusalOf(await send(leadId, 'Hello'))).toEqual(saying(409, 'not connected'));
  expect((await api.owner.get('/api/notifications')).body).not.toContain('WhatsApp');
});
