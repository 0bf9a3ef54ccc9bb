import { expect, test } from '@jest/globals';
import { hoursAgo, useWhatsapp } from '../../testing/chats';
import { deskOf } from '../../testing/desk';
import { refusalOf, saying } from '../../testing/fees';
import { useTestApi } from '../../testing/test-api';
import { wishIn } from './wish-in';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { hear, deliver, send, reply, later, last } = chats;
const { enquire, change, story } = deskOf(api);

const NEWS = { name: 'batch_news' };
const agreeing = (fields = {}) => enquire({ offers: true, interests: ['soc-analyst'], ...fields });
const preview = async (ids, template = NEWS) =>
  (await api.owner.post('/api/leads/whatsapp/preview', { ids, template })).json();
const refusalFor = async (id) => (await preview([id])).items[0].refusal;
const listTemplates = async () => (await api.owner.get('/api/whatsapp/templates')).json().items;

test('lists the approved templates that the desk can fill, also during an outage', async () => {
  const listed = await listTemplates();
  expect(listed).toMatchObject([
    {
      name: 'batch_news',
      isOffer: true,
      blanks: [{ value: '{name}' }, { name: 'course', value: '{course}' }],
    },
    {
      name: 'enquiry_reply',
      isOffer: false,
      blanks: [
        { name: '1', value: '{name}' },
        { name: '2', value: '' },
      ],
    },
    { name: 'fee_receipt', takesFile: true },
  ]);
  chats.graph.isDown = true;
  expect(await listTemplates().finally(() => (chats.graph.isDown = false))).toEqual(listed);
});

test('fills a header and numbered blanks in Meta’s order, on one line, and sends no template with an empty blank', async () => {
  const components = [
    { type: 'HEADER', format: 'TEXT', text: 'From {{1}}' },
    { type: 'BODY', text: 'कल {{2}} है। नमस्ते {{1}}' },
    { type: 'FOOTER', text: 'Reply STOP' },
  ];
  chats.meta.templates.push({
    name: 'class',
    language: 'hi',
    status: 'APPROVED',
    category: 'UTILITY',
    components,
  });
  const { leadId } = await enquire({ name: 'सीमा शर्मा' });
  const template = { name: 'class', values: { header: 'Jaipur', 2: 'डेमो\n  क्लास' } };
  expect((await reply(leadId, { template })).template).toMatchObject({
    language: { code: 'hi' },
    components: [
      { parameters: [{ text: 'Jaipur' }] },
      { parameters: [{ text: 'सीमा' }, { text: 'डेमो क्लास' }] },
    ],
  });
  expect((await last(leadId)).text).toBe('From Jaipur\n\nकल डेमो क्लास है। नमस्ते सीमा\n\nReply STOP');
  const unfilled = { name: 'enquiry_reply', values: { 2: 'The fee is {fee}' } };
  expect(refusalOf(await send(leadId, { template: unfilled }))).toEqual(saying(409, '{{2}}'));
  expect(refusalOf(await send(leadId, { template: { name: 'under_review' } }))).toEqual(
    saying(409, 'no approved'),
  );
});

test('writing to many counts first, leaves out those who may not have it, and is paced', async () => {
  const [asha, kabir, tara] = [
    await agreeing(),
    await agreeing({ name: 'Kabir' }),
    await agreeing({ name: 'Tara' }),
  ];
  const refused = [
    await enquire({ interests: ['soc-analyst'] }),
    await agreeing({ phone: '', email: 'a@example.com' }),
    await agreeing({ interests: [] }),
    await agreeing(),
  ];
  await change(refused[3].leadId, { doNotContact: true });
  const ids = [asha, kabir, tara, ...refused].map(({ leadId }) => leadId);
  const before = chats.meta.sent.length;
  const { count, items } = await preview(ids);
  expect([count, items[1].text]).toEqual([
    3,
    expect.stringMatching(/^Hello Kabir, a new batch of SOC Analyst/),
  ]);
  expect(items.slice(3).map(({ refusal }) => refusal)).toEqual([
    'Has not agreed to offers',
    'Has no phone number',
    'Has nothing to fill {{course}} with',
    'Has asked not to be contacted',
  ]);

  const answer = (await api.owner.post('/api/leads/whatsapp', { ids, template: NEWS })).json();
  expect(answer).toMatchObject({ queued: 3, leftOut: { length: 4 } });
  const jobs = await api.db
    .selectFrom('jobs')
    .select('runAt')
    .where('name', 'like', 'deliver-whatsapp%')
    .orderBy('serial')
    .execute();
  expect(jobs[2].runAt - jobs[1].runAt).toBe(250);
  // Tara says STOP while hers is still waiting.
  await api.db
    .updateTable('jobs')
    .set({ runAt: new Date(hoursAgo(-1)) })
    .execute();
  await hear({ from: tara.phone, text: 'STOP' });
  await later();
  expect(chats.meta.sent.slice(before).map(({ to }) => to)).toEqual([asha.phone, kabir.phone]);
});

test('a shared phone gets the same words once', async () => {
  const { leadId, phone } = await agreeing({ name: 'Tara' });
  const ids = [leadId, (await agreeing({ name: 'Kabir', phone })).leadId];
  expect((await preview(ids)).count).toBe(2);
  expect((await preview(ids, { ...NEWS, values: { first_name: 'friend' } })).items[1].refusal).toContain(
    'Shares a phone',
  );
});

test('keeps within Meta’s limit of people a day, which those inside a window do not use up', async () => {
  const people = await Promise.all(Array.from({ length: 250 }, () => agreeing()));
  const inWindow = await agreeing();
  await hear({ from: inWindow.phone });
  const ids = people.map(({ leadId }) => leadId);
  await api.owner.post('/api/leads/whatsapp', { ids: ids.slice(0, 200), template: NEWS });
  const rest = [...ids.slice(200), inWindow.leadId];
  // Three people were written to by the tests above.
  const { count, items } = await preview(rest);
  expect([count, items[49].refusal, items[50].refusal]).toEqual([
    48,
    expect.stringContaining('250 people'),
    null,
  ]);
  chats.meta.tier = 'TIER_2K';
  expect((await preview(rest)).count).toBe(51);
  await api.db.deleteFrom('jobs').execute();
});

test('after Meta’s cap on offers, that person gets no other for a day', async () => {
  const { leadId } = await agreeing();
  await deliver(chats.meta.reports(await reply(leadId, { template: NEWS }), 'failed', 131_049));
  expect(await refusalFor(leadId)).toContain('as many offers');
  await api.db
    .updateTable('whatsappSends')
    .set({ triedAt: new Date(hoursAgo(25)) })
    .execute();
  expect(await refusalFor(leadId)).toBeNull();
});

test('STOP ends offers on every channel, for all who share the phone, and answers still go', async () => {
  const { leadId, phone: from } = await agreeing({ name: 'Tara', email: 'tara@example.com' });
  const brother = await agreeing({ name: 'Kabir', phone: from });
  await hear({ from, name: 'Tara', text: 'मैसेज बंद करो' });
  expect([await refusalFor(leadId), await refusalFor(brother.leadId)]).toEqual(
    Array(2).fill(expect.any(String)),
  );
  expect(refusalOf(await send(leadId, { template: NEWS }))).toEqual(saying(409, 'no more offers'));
  const mail = { ids: [leadId], channel: 'email', subject: '', text: 'Hi', isOffer: true };
  expect((await api.owner.post('/api/leads/messages/preview', mail)).json().items[0].to).toBeNull();
  expect((await reply(leadId, 'Done')).text.body).toBe('Done');
  await hear({ from, text: 'Start' });
  expect(await refusalFor(leadId)).toBeNull();
  expect((await story(leadId)).filter((line) => line.includes('subscribed'))).toHaveLength(2);
});

test('an offer that is waiting does not go once they unsubscribe, or once their consent proves to be another’s', async () => {
  const leaver = await agreeing({ email: 'leaver@example.com' });
  const [kept, other] = [await enquire({ interests: ['soc-analyst'] }), await agreeing()];
  await api.owner.post(`/api/leads/${kept.leadId}/merge`, { otherId: other.leadId });
  const before = chats.meta.sent.length;
  for (const { leadId } of [leaver, kept])
    expect((await send(leadId, { template: NEWS })).statusCode).toBe(201);

  const { token } = await api.db
    .insertInto('mailRecipients')
    .values({ address: 'leaver@example.com', mailbox: 'leaver@example.com' })
    .returning('token')
    .executeTakeFirstOrThrow();
  await api.visitor.post(`/api/unsubscribe/${token}`);
  await api.owner.post(`/api/leads/${kept.leadId}/unmerge`, { otherId: other.leadId });
  await later();
  expect(chats.meta.sent.slice(before)).toEqual([]);
  expect([(await last(leaver.leadId)).status, (await last(kept.leadId)).status]).toEqual([
    'failed',
    'failed',
  ]);
});

test('of Meta’s own opt-outs the latest holds, in whichever order they come', async () => {
  const { leadId, phone } = await agreeing();
  await hear({ from: phone, userId: 'IN.7', text: 'STOP', at: hoursAgo(4) });
  await deliver(
    chats.meta.prefers(phone, 'stop', hoursAgo(2)),
    chats.meta.prefers(phone, 'resume', hoursAgo(3)),
  );
  expect(await refusalFor(leadId)).toBe('Has asked for no more offers');
  await deliver(
    chats.meta.prefers(phone, 'resume', hoursAgo(1)),
    chats.meta.prefers(phone, 'stop', hoursAgo(2)),
  );
  expect(await refusalFor(leadId)).toBeNull();
});

test('a stranger’s STOP makes no lead, and holds if they are added later', async () => {
  const { from, leadId } = await hear({ text: 'stop' });
  expect(leadId).toBeUndefined();
  expect(await refusalFor((await agreeing({ phone: from })).leadId)).toBe('Has asked for no more offers');
});

test('only a message that says nothing else is a STOP', () => {
  const stops =
    `STOP|Stop.|stop 🙏|Please stop sending me messages|Stop promotions|UNSUBSCRIBE|opt-out|band karo|msg mat bhejo
    |Stop it|mat bhejo|STOP STOP|Don’t message me|Do not send me any offers|No more messages|offer nahi chahiye|मैसेज नहीं चाहिए
    |स्टॉप|बंद|बंद करो।|कृपया संदेश बंद करें|रोकें|रोको|मुझे मैसेज मत भेजो|बन्द कीजिए|ऑफ़र बंद कर दो`.split(/\s*\|/);
  expect(stops.filter((text) => wishIn(text) !== true)).toEqual([]);
  const others = [
    'Which bus stop?',
    'Don’t stop',
    'क्या क्लास बंद है?',
    'Start?',
    'resume',
    'Please',
    'Offer?',
    'bus stop ke paas',
    'सर रुको',
    'Offer band?',
    'बंद?',
    'ye mat karo',
    'No more',
    'Please start',
    'sir shuru karo',
    '',
  ];
  expect(others.filter((text) => wishIn(text) !== undefined)).toEqual([]);
  expect(['START', 'शुरू', 'Please start offers again'].map(wishIn)).toEqual([false, false, false]);
});

test('leaves out a lead that was erased after the preview, and writes to the rest', async () => {
  const ids = [(await agreeing()).leadId, (await agreeing()).leadId];
  await api.owner.delete(`/api/leads/${ids[0]}`);
  expect((await api.owner.post('/api/leads/whatsapp', { ids, template: NEWS })).json()).toEqual({
    queued: 1,
    leftOut: [{ leadId: ids[0], refusal: 'Has been merged, marked as spam or erased' }],
  });
  expect((await last(ids[1])).text).toContain('a new batch');
});
