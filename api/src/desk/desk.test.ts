import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { deskOf, idsOf, newPhone } from '../testing/desk';
import { useTestApi } from '../testing/test-api';
import { readEnquiry } from '../leads/intake/read-enquiry';
import { takeEnquiry } from '../leads/intake/take-enquiries';

const api = useTestApi();
const { enquire, change, list, read, story } = deskOf(api);
const SOON = '2031-03-04T05:30:00.000Z';
let staff;

describe('following up', () => {
  test('everything done about a lead is kept in order, with who did it', async () => {
    const { leadId } = await enquire();
    const ravi = await api.staff('counsellor', 'ravi');
    await ravi.post(`/api/leads/${leadId}/contacts`, { channel: 'call' });
    await ravi.patch(`/api/leads/${leadId}`, {
      status: 'contacted',
      followUpAt: SOON,
      assigneeId: 1,
      note: '<b>Fees</b>',
    });
    await ravi.patch(`/api/leads/${leadId}`, { status: 'contacted', followUpAt: SOON, assigneeId: 1 });
    const won = (await ravi.patch(`/api/leads/${leadId}`, { status: 'won' })).json();

    expect(await story(leadId)).toEqual([
      'contact call',
      `follow-up ${SOON}`,
      'assignee admin',
      'status contacted',
      'note <b>Fees</b>',
      'follow-up',
      'status won',
    ]);
    expect(won).toMatchObject({
      status: 'won',
      followUpAt: null,
      firstContactAt: won.history.at(-1).createdAt,
    });
    expect(won.history[0].author).toBe('ravi');
  });

  test('a lead is lost only with a reason, and a refused change stores none of its parts', async () => {
    const { leadId } = await enquire();
    expect((await change(leadId, { status: 'lost', lostReason: ' ', note: 'Half' })).json().fields).toEqual({
      lostReason: 'Say why the lead was lost',
    });
    expect(await story(leadId)).toEqual([]);
    expect((await change(leadId, { status: 'lost', lostReason: 'Fees' })).json()).toMatchObject({
      lostReason: 'Fees',
      firstContactAt: null,
    });
    expect((await change(leadId, { status: 'qualified' })).json().lostReason).toBeNull();
  });

  test.each([
    { status: 'hot' },
    { followUpAt: 'tomorrow' },
    { followUpAt: '0027-01-01T10:00:00Z' },
    { assigneeId: 9999 },
    { note: 'x'.repeat(5001) },
    { note: 'a\0' },
    { stauts: 'won' },
  ])('bad change %# gets a 400', async (body) =>
    expect((await change((await enquire()).leadId, body)).statusCode).toBe(400),
  );

  test('an editor cannot be given a lead, and a removed counsellor leaves theirs unassigned', async () => {
    await Promise.all([api.staff('editor', 'writer'), api.staff('counsellor', 'leaver')]);
    const accounts = await api.db.selectFrom('accounts').selectAll().execute();
    const idOf = (name) => accounts.find(({ username }) => username === name).id;
    const { leadId } = await enquire();
    expect((await change(leadId, { assigneeId: idOf('writer') })).statusCode).toBe(400);
    await change(leadId, { assigneeId: idOf('leaver') });
    await api.db.deleteFrom('accounts').where('username', '=', 'leaver').execute();
    expect([(await read(leadId)).assigneeId, await story(leadId)]).toEqual([
      null,
      ['assignee leaver', 'assignee leaver was removed from the staff.'],
    ]);
  });

  test('many leads change at once, or none does', async () => {
    const ids = [(await enquire()).leadId, (await enquire()).leadId];
    const statuses = () => Promise.all(ids.map(async (id) => (await read(id)).status));
    const refused = await api.owner.patch('/api/leads', { ids: [...ids, 99_999], status: 'qualified' });
    expect([refused.statusCode, await statuses()]).toEqual([404, ['new', 'new']]);
    await api.owner.patch('/api/leads', { ids, status: 'qualified' });
    expect(await statuses()).toEqual(['qualified', 'qualified']);
  });

  test('a corrected phone is searched for and joined by, and the enquiry keeps what was typed', async () => {
    const [{ leadId, phone: typed }, phone] = [await enquire(), newPhone()];
    const correct = (details) => api.owner.put(`/api/leads/${leadId}/details`, details);
    expect((await correct({ name: 'Asha', phone: '12' })).json().fields).toHaveProperty('phone');
    expect((await correct({ name: 'Asha M', phone })).json()).toMatchObject({
      name: 'Asha M',
      phone,
      enquiries: [{ phone: typed }],
    });
    expect([idsOf(await list({ q: phone })), idsOf(await list({ q: typed }))]).toEqual([[leadId], [leadId]]);
    expect((await enquire({ phone })).leadId).toBe(leadId);
    expect((await enquire({ phone: typed, name: 'Its owner' })).leadId).not.toBe(leadId);
  });

  test.each(['form', 'walk-in', 'import', 'meta'])(
    'an email that staff removed is not refilled by %s',
    async (channel) => {
      const email = `wrong-${channel}@example.com`;
      const { leadId, phone } = await enquire({ email });
      await api.owner.put(`/api/leads/${leadId}/details`, { name: 'Asha', phone });
      const send = (fields) =>
        takeEnquiry(api.db, { enquiry: { ...readEnquiry({ name: 'Asha', phone, ...fields }), channel } });
      await send({ email: email.toUpperCase() });
      expect(await read(leadId)).toMatchObject({ email: null, otherContacts: [], enquiryCount: 2 });
      await send({ email: `right-${channel}@example.com` });
      expect((await read(leadId)).email).toBe(`right-${channel}@example.com`);
    },
  );

  test('a new phone beside a known email shows on the lead and finds it, until staff take it away', async () => {
    const { leadId, phone, email } = await enquire({ email: 'two-phones@example.com' });
    const second = (await enquire({ email })).phone;
    expect(await read(leadId)).toMatchObject({ phone, otherContacts: [second] });
    expect((await enquire({ phone: second })).leadId).toBe(leadId);
    await api.owner.put(`/api/leads/${leadId}/details`, { name: 'Asha', phone, email, otherContacts: [] });
    expect((await enquire({ phone: second, name: 'Om' })).leadId).not.toBe(leadId);
  });

  test.each(['won', 'lost'])('a follow-up that is saved together with %s is not kept', async (status) => {
    const { leadId } = await enquire();
    expect(
      (await change(leadId, { status, lostReason: 'Fees', followUpAt: SOON })).json().followUpAt,
    ).toBeNull();
  });

  test('a note is removed by its writer or the owner, and by nobody else', async () => {
    const { leadId } = await enquire();
    const [writer, other] = [await api.staff('counsellor'), await api.staff('counsellor')];
    await writer.patch(`/api/leads/${leadId}`, { status: 'contacted', note: 'One' });
    const [two, one, status] = (await writer.patch(`/api/leads/${leadId}`, { note: 'Two' })).json().history;
    const answers = [];
    for (const [client, { id }] of [
      [other, one],
      [writer, one],
      [api.owner, two],
      [api.owner, status],
    ]) {
      answers.push((await client.delete(`/api/leads/${leadId}/notes/${id}`)).statusCode);
    }
    expect([answers, await story(leadId)]).toEqual([[403, 200, 200, 404], ['status contacted']]);
  });
});

describe('a new enquiry', () => {
  test.each([
    ['won', 'new'],
    ['lost', 'new'],
    ['qualified', 'qualified'],
  ])('leaves a %s lead %s', async (status, after) => {
    const { leadId, phone } = await enquire();
    await change(leadId, { status, lostReason: 'Fees' });
    await enquire({ phone, message: 'Again' });
    expect(await read(leadId)).toMatchObject({ status: after, lostReason: null, enquiryCount: 2 });
    expect((await story(leadId)).includes('reopened')).toBe(after === 'new');
  });

  test('from the past becomes the first touch, and reopens nothing', async () => {
    const { leadId, phone } = await enquire({ topic: 'Latest' });
    await change(leadId, { status: 'won' });
    const createdAt = new Date('2024-05-01T00:00:00Z');
    const enquiry = readEnquiry({ name: 'Asha', phone, topic: 'Old', utm_source: 'fair' });
    await takeEnquiry(api.db, { enquiry: { ...enquiry, channel: 'meta', createdAt } });
    expect(await read(leadId)).toMatchObject({
      status: 'won',
      topic: 'Latest',
      source: 'fair',
      createdAt: createdAt.toISOString(),
    });
  });
});

describe('a walk-in', () => {
  test('is contacted and belongs to whoever added it', async () => {
    const counsellor = await api.staff('counsellor', 'front-desk');
    const answer = await counsellor.post('/api/leads', {
      name: 'Om',
      phone: '094140 00001',
      email: '',
      interests: ['pci'],
    });
    expect([answer.statusCode, answer.json()]).toMatchObject([
      201,
      {
        phone: '+919414000001',
        status: 'contacted',
        source: 'walk-in',
        assigneeName: 'front-desk',
        enquiries: [{ form: 'walk-in', interests: ['pci'] }],
      },
    ]);
  });

  test('that is sent again is stored once, unless it says something new', async () => {
    const walkIn = { name: 'Om', phone: newPhone() };
    const add = async (fields) => (await api.owner.post('/api/leads', fields)).json();
    const { id } = await add(walkIn);
    expect(await add(walkIn)).toMatchObject({ id, enquiryCount: 1 });
    expect(await add({ ...walkIn, topic: 'Linux' })).toMatchObject({ id, enquiryCount: 2 });
  });

  test('with a known phone can be someone else, or the one whom staff choose', async () => {
    const { leadId, phone } = await enquire();
    const add = async (fields) => (await api.owner.post('/api/leads', { phone, ...fields })).json().id;
    const sibling = await add({ name: 'Kabir', isNewPerson: true });
    const known = (await api.owner.get(`/api/leads/known?phone=${phone.slice(3)}`)).json();
    expect(known.map(({ id }) => id)).toEqual([sibling, leadId]);
    expect(await add({ name: 'Guddi', leadId })).toBe(leadId);
  });

  test('joins the lead of someone who is known, and needs a phone or an email', async () => {
    const { leadId, phone } = await enquire();
    expect((await api.owner.post('/api/leads', { name: 'Asha', phone })).json()).toMatchObject({
      id: leadId,
      enquiryCount: 2,
    });
    expect((await api.owner.post('/api/leads', { name: 'Asha' })).json().fields).toHaveProperty('phone');
  });
});

test.each([
  ['get', '/api/leads', true],
  ['get', '/api/enquiries', true],
  ['get', '/api/leads/filters', true],
  ['get', '/api/leads/assignees', true],
  ['get', '/api/leads/99999', true],
  ['get', '/api/leads/99999/export', false],
  ['get', '/api/results', true],
  ['post', '/api/leads', true],
  ['patch', '/api/leads', true],
  ['patch', '/api/leads/99999', true],
  ['put', '/api/leads/99999/details', true],
  ['post', '/api/leads/99999/contacts', true],
  ['post', '/api/leads/99999/merge', true],
  ['post', '/api/enquiries/ID/split', true],
  ['post', '/api/enquiries/ID/restore', true],
  ['get', '/api/leads/ids', true],
  ['get', '/api/leads/known', true],
  ['post', '/api/leads/spam', true],
  ['delete', '/api/spam', false],
  ['delete', '/api/leads/99999', false],
  ['delete', '/api/enquiries/ID', false],
])('%s %s is closed to visitors and editors; open to counsellors: %s', async (method, path, isOpen) => {
  staff ??= [await api.staff('editor'), await api.staff('counsellor')];
  const answers = [];
  for (const client of [api.visitor, ...staff, api.owner]) {
    const { statusCode } = await client[method](path.replace('ID', randomUUID()));
    answers.push([200, 400, 404].includes(statusCode) ? 'let in' : statusCode);
  }
  expect(answers).toEqual([401, 403, isOpen ? 'let in' : 403, 'let in']);
});
