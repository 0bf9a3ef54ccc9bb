import { expect, test } from '@jest/globals';
import { chatCodeOf } from '@parkota/api-contract/rules/chat-code';
import fc from 'fast-check';
import { hoursAgo, useWhatsapp } from '../../testing/chats';
import { deskOf, newPhone } from '../../testing/desk';
import { feesOf } from '../../testing/fees';
import { importFile } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';
import { newWamid } from '../../testing/whatsapp-calls';

const api = useTestApi({ rateLimits: false });
const chats = useWhatsapp(api);
const { hear, deliver, post, settle, texts, reply } = chats;
const { enquire, read, change, list } = deskOf(api);

const AD = { source_type: 'ad', source_id: '300', headline: 'SOC Analyst in 12 weeks', ctwa_clid: 'Aff1' };
const card = async () => (await api.owner.get('/api/sources')).json().items[0];
const leadsWith = async (phone) => (await list({ view: 'all', q: phone })).items;

test('answers Meta’s handshake, and stores nothing of a call that is not signed with the app secret', async () => {
  const path = `/api/inbound/${chats.source.id}?hub.mode=subscribe&hub.challenge=4711&hub.verify_token=`;
  expect((await api.visitor.get(path + chats.source.secret)).body).toBe('4711');
  expect((await api.visitor.get(`${path}wrong`)).statusCode).toBe(403);
  const from = newPhone();
  const { body, headers } = chats.meta.says({ from });
  expect((await post({ body: body.replace('Hello', 'Hullo'), headers })).statusCode).toBe(403);
  await settle();
  expect(await leadsWith(from)).toEqual([]);
});

test('a first message is stored before it is acknowledged, and makes a lead with its ad that is shared out', async () => {
  const meera = (await (await api.staff('counsellor', 'meera')).get('/api/me')).json();
  expect((await api.owner.put('/api/assignment', { rules: [{ people: [meera.id] }] })).statusCode).toBe(200);
  const from = newPhone();
  const referral = { ...AD, source_url: 'https://www.instagram.com/p/1' };
  await post(chats.meta.says({ from, text: 'Fees?', referral }));
  expect(await api.db.selectFrom('whatsappUpdates').select('phone').execute()).toEqual([{ phone: from }]);
  await settle();

  const [{ id }] = await leadsWith(from);
  expect(await read(id)).toMatchObject({
    name: 'Asha Meena',
    status: 'new',
    assigneeName: 'meera',
    enquiries: [
      {
        channel: 'whatsapp',
        message: 'Fees?',
        source: 'instagram',
        utm: { campaign: AD.headline, content: '300' },
        interests: ['soc-analyst'],
        extra: { ctwa_clid: 'Aff1' },
        offers: false,
      },
    ],
  });
  expect(await chats.thread(id)).toMatchObject([{ direction: 'in', status: 'received', text: 'Fees?' }]);
  expect((await card()).lastLeadAt).not.toBeNull();
  await api.owner.put('/api/assignment', { rules: [] });
});

test('the code in a first message credits the visit’s campaign', async () => {
  const tap = { page: '/', tap: 'whatsapp', utm_source: 'youtube', utm_campaign: 'New Year' };
  await api.visitor.post('/api/visits', tap, {
    headers: { 'user-agent': 'Mozilla/5.0 (Linux; Android 13) Chrome/120' },
  });
  const { leadId } = await hear({ text: `Hello (#${chatCodeOf(tap)})` });
  expect((await read(leadId)).enquiries).toMatchObject([
    { source: 'youtube', utm: { campaign: 'New Year' }, page: '/' },
  ]);
});

test('repeats and any order give one lead, with its ad and its messages in order', async () => {
  const calls = fc.shuffledSubarray([0, 0, 1, 1, 2], { minLength: 5 });
  const property = fc.asyncProperty(calls, fc.boolean(), async (order, isAtOnce) => {
    const from = newPhone();
    const said = ['One', 'Two', 'Three'].map((text, at) =>
      chats.meta.says({ from, text, at: hoursAgo(3 - at), referral: at === 0 ? AD : undefined }),
    );
    if (isAtOnce) await Promise.all(order.map((at) => post(said[at]))).then(settle);
    else await deliver(...order.map((at) => said[at]));
    const leads = await leadsWith(from);
    expect(leads).toMatchObject([{ enquiryCount: 1, source: 'facebook' }]);
    expect((await read(leads[0].id)).enquiries[0].extra).toEqual({ ctwa_clid: 'Aff1' });
    expect(await texts(leads[0].id)).toEqual(['One', 'Two', 'Three']);
  });
  await fc.assert(property, { numRuns: 8, seed: 25 });
});

test('a student who writes, under any profile name and even from an ad, stays Won', async () => {
  const { leadId, phone: from } = await enquire({ name: 'Kabir Soni' });
  await feesOf(api).admit({ leadId });
  expect((await hear({ from, name: 'Royal Rajput 👑', text: 'Is there class today?' })).leadId).toBe(leadId);
  await hear({ from, referral: AD });
  expect(await read(leadId)).toMatchObject({ name: 'Kabir Soni', status: 'won', enquiryCount: 1 });
});

test('a lost lead stays lost for a word of thanks, and comes back by an ad', async () => {
  const { leadId, from } = await hear({ at: hoursAgo(100) });
  await change(leadId, { status: 'lost', lostReason: 'Fees' });
  await hear({ from, text: 'Thanks' });
  expect(await read(leadId)).toMatchObject({ status: 'lost', enquiryCount: 1 });
  await hear({ from, referral: AD });
  expect(await read(leadId)).toMatchObject({ status: 'new', enquiryCount: 2 });
});

test('on a shared phone a message goes to whoever wrote or was written to last, or whose message it quotes', async () => {
  const { leadId: tara, phone: from } = await enquire({ name: 'Tara Soni' });
  const { leadId: kabir } = await enquire({ name: 'Kabir Soni', phone: from });
  expect((await hear({ from, name: 'Tara' })).leadId).toBe(tara);
  expect((await hear({ from, name: 'Papa' })).leadId).toBe(tara);
  const toTara = await reply(tara, 'Hello Tara');
  await reply(kabir, 'Hello Kabir');
  expect((await hear({ from, name: 'Tara' })).leadId).toBe(kabir);
  expect((await hear({ from, quotes: toTara.id })).leadId).toBe(tara);
});

test('a phone that staff took off a lead is no longer theirs', async () => {
  const { leadId, from } = await hear({ userId: 'IN.taken', from: newPhone() });
  await api.owner.put(`/api/leads/${leadId}/details`, { name: 'Asha', phone: newPhone(), otherContacts: [] });
  expect((await api.owner.get(`/api/leads/${leadId}/whatsapp`)).json().windowEndsAt).toBeNull();
  expect((await hear({ userId: 'IN.taken', from })).leadId).not.toBe(leadId);
});

test('people without a phone are told apart and answered by their ids, and gain a phone when they show one', async () => {
  const [one, other] = [await hear({ userId: 'IN.1' }), await hear({ userId: 'IN.2' })];
  expect(one.leadId).not.toBe(other.leadId);
  expect((await hear({ userId: 'IN.1' })).leadId).toBe(one.leadId);
  expect(await read(one.leadId)).toMatchObject({ phone: null, email: null, enquiryCount: 1 });
  const renamed = await api.owner.put(`/api/leads/${other.leadId}/details`, {
    name: 'Tara',
    phone: '',
    email: '',
  });
  expect(renamed.json().name).toBe('Tara');
  const sent = await reply(one.leadId, 'Hello');
  expect([sent.recipient, sent.to]).toEqual(['IN.1', undefined]);

  const from = newPhone();
  expect((await hear({ userId: 'IN.1', from })).leadId).toBe(one.leadId);
  expect((await enquire({ name: 'Asha', phone: from })).leadId).toBe(one.leadId);
  await change(other.leadId, { doNotContact: true });
  expect((await chats.send(other.leadId, 'Hello')).statusCode).toBe(409);
});

test('messages go back with their person when a merge is undone, or their enquiry is moved out', async () => {
  const [kept, other] = [await hear({ text: 'Mine' }), await hear({ name: 'Tara', text: 'Hers' })];
  await api.owner.post(`/api/leads/${kept.leadId}/merge`, { otherId: other.leadId });
  expect((await hear({ from: other.from, text: 'Hers too' })).leadId).toBe(kept.leadId);
  expect((await reply(kept.leadId, 'To her')).to).toBe(other.from);
  await api.owner.post(`/api/leads/${kept.leadId}/unmerge`, { otherId: other.leadId });
  expect([await texts(kept.leadId), await texts(other.leadId)]).toEqual([
    ['Mine'],
    ['Hers', 'Hers too', 'To her'],
  ]);

  await enquire({ name: 'Tara', phone: other.from });
  const first = (await read(other.leadId)).enquiries.find(({ channel }) => channel === 'whatsapp');
  const own = (await api.owner.post(`/api/enquiries/${first.id}/split`)).json();
  expect([await texts(other.leadId), await texts(own.id)]).toEqual([[], ['Hers', 'Hers too', 'To her']]);
});

test.each(['new', 'lost'])(
  'two people who joined one %s lead by an email each keep their own chat when parted',
  async (status) => {
    const email = `${status}-office@example.com`;
    const asha = await enquire({ name: 'Asha', email });
    if (status === 'lost') await change(asha.leadId, { status, lostReason: 'Too far' });
    const kabir = await enquire({ name: 'Kabir', email });
    for (const [{ phone }, name] of [
      [asha, 'Asha'],
      [kabir, 'Kabir'],
    ]) {
      await hear({ from: phone, text: `From ${name}` });
      await reply(asha.leadId, `To ${name}`);
    }
    const his = (await read(asha.leadId)).enquiries.find(({ name }) => name === 'Kabir');
    const own = (await api.owner.post(`/api/enquiries/${his.id}/split`)).json();
    expect([await texts(asha.leadId), await texts(own.id)]).toEqual([
      ['From Asha', 'To Asha'],
      ['From Kabir', 'To Kabir'],
    ]);
    for (const id of [asha.leadId, own.id])
      expect((await read(id)).history.filter(({ kind }) => kind === 'contact')).toHaveLength(1);
  },
);

test('undoing an import keeps someone who has written since', async () => {
  const from = newPhone();
  await importFile(api.owner, `Name,Phone\nIra Jain,${from}`);
  const { leadId } = await hear({ from });
  await api.owner.post(`/api/imports/${(await api.owner.get('/api/imports')).json().items[0].id}/undo`);
  await settle();
  expect(await texts(leadId)).toEqual(['Hello']);
});

test('an answer from the phone app joins the thread and counts as contact, and a private chat makes no lead', async () => {
  const [from, id] = [newPhone(), newWamid()];
  const echo = chats.meta.echoes({ to: from, id, text: 'Call you soon' });
  await deliver(chats.meta.reports({ id }, 'read'), echo);
  expect(await leadsWith(from)).toEqual([]);
  const { leadId } = await hear({ from, at: hoursAgo(1) });
  await deliver(echo);
  expect(await chats.thread(leadId)).toMatchObject([
    { direction: 'in' },
    { direction: 'out', text: 'Call you soon', status: 'read', author: 'WhatsApp app' },
  ]);
  expect((await read(leadId)).firstContactAt).not.toBeNull();
  expect(await api.db.selectFrom('waitingLeads').selectAll().where('leadId', '=', leadId).execute()).toEqual(
    [],
  );
});

test.each([
  [{ type: 'button', button: { text: 'Yes, call me', payload: 'y' } }, 'Yes, call me'],
  [{ type: 'interactive', interactive: { list_reply: { id: '1', title: 'Weekend' } } }, 'Weekend'],
  [{ type: 'reaction', reaction: { message_id: 'wamid.X', emoji: '👍' } }, 'Reacted with 👍'],
  [{ type: 'location', location: { latitude: 26.9, longitude: 75.8 } }, 'A place: 26.9, 75.8'],
  [
    { type: 'contacts', contacts: [{ name: { formatted_name: 'Ravi' }, phones: [{ phone: '+91 98' }] }] },
    'A contact: Ravi, +91 98',
  ],
  [{ type: 'hologram', hologram: {} }, '(A kind of message that the desk cannot show.)'],
  [{ type: 'text', text: { body: '<b>फीस\0?</b> \ud83d' } }, '<b>फीस?</b> \uFFFD'],
])('shows %j as words', async (content, text) => {
  const { leadId, from } = await hear();
  await hear({ from, content });
  expect(await texts(leadId)).toEqual(['Hello', text]);
});

test('a part that cannot be read is kept for the owner, and costs the others nothing', async () => {
  const from = newPhone();
  const messages = [
    { type: 'text' },
    { id: newWamid(), from: from.slice(1), type: 'text', text: { body: 'Hi' } },
  ];
  await deliver(
    chats.meta.signed([
      ['account_update', {}],
      ['messages', { messages }],
    ]),
  );
  expect(await leadsWith(from)).toMatchObject([{ name: 'No name given' }]);
  const { failures } = await card();
  expect(failures).toMatchObject([{ body: '{"type":"text"}' }]);
  await api.owner.delete(`/api/sources/${chats.source.id}/failures/${failures[0].id}`);
});

test('the dashboard’s sample is a test, and messages for another number wait until a source has its id', async () => {
  expect((await hear({ numberId: '123456123' })).leadId).toBeUndefined();
  const { from, leadId } = await hear({ numberId: '201' });
  expect([leadId, (await card()).failures]).toMatchObject([undefined, [{ body: 'Phone number id: 201' }]]);
  const second = (
    await api.owner.post('/api/sources', { ...chats.meta.source, phoneNumberId: '201' })
  ).json();
  await settle();
  expect([(await leadsWith(from)).length, (await card()).failing]).toEqual([1, 0]);
  await api.owner.delete(`/api/sources/${second.id}`);
});

test('takes a call of 1,000 updates that is larger than a megabyte, and names the limit past three', async () => {
  const from = newPhone();
  const call = (size) =>
    chats.meta.says(...Array.from({ length: 1000 }, () => ({ from, text: 'x'.repeat(size) })));
  const refused = await post(call(3500));
  expect([refused.statusCode, refused.json().message]).toEqual([413, expect.stringContaining('3 MB')]);
  expect((await post(call(2000))).statusCode).toBe(200);
  expect(
    await api.db.selectFrom('whatsappUpdates').select('id').where('phone', '=', from).execute(),
  ).toHaveLength(1000);
});

test('keeps a chat that was marked as spam out of the desk, and Restore brings back all of it', async () => {
  const markAsSpam = (id) => api.owner.post('/api/leads/spam', { ids: [id] });
  const { leadId, from } = await hear({ text: 'Cheap loans' });
  const [enquiry] = (await read(leadId)).enquiries;
  await markAsSpam(leadId);
  await hear({ from, text: 'Cheaper loans' });
  expect(await leadsWith(from)).toEqual([]);
  await api.owner.post(`/api/enquiries/${enquiry.id}/restore`);
  expect(await texts(leadId)).toEqual(['Cheap loans', 'Cheaper loans']);

  const long = await hear({ at: hoursAgo(31 * 24) });
  const robot = { from: newPhone() };
  for (const id of [leadId, long.leadId, (await enquire({ phone: robot.from })).leadId]) await markAsSpam(id);
  for (const said of [{ from, referral: AD }, { from: long.from }, robot]) {
    await hear(said);
    expect(await leadsWith(said.from)).toHaveLength(1);
  }
});
