import { describe, expect, test } from '@jest/globals';
import { deskOf, idsOf, newPhone } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { enquire, change, list, read, story } = deskOf(api);
const merge = (id, otherId) => api.owner.post(`/api/leads/${id}/merge`, { otherId });
const split = (id) => api.owner.post(`/api/enquiries/${id}/split`);
const restore = (id) => api.owner.post(`/api/enquiries/${id}/restore`);

describe('merging', () => {
  test('keeps every enquiry, note and follow-up, and both ways to reach the person', async () => {
    const other = await enquire({ name: 'R Jain', phone: '', email: 'rj@example.com', utm_source: 'fair' });
    const kept = await enquire({ name: 'Ritu Jain' });
    await change(other.leadId, {
      status: 'qualified',
      note: 'Keen',
      followUpAt: '2031-01-01T05:00:00Z',
      assigneeId: 1,
    });

    expect((await merge(kept.leadId, other.leadId)).json()).toMatchObject({
      name: 'Ritu Jain',
      phone: kept.phone,
      email: 'rj@example.com',
      status: 'qualified',
      source: 'fair',
      followUpAt: '2031-01-01T05:00:00.000Z',
      assigneeId: 1,
      enquiryCount: 2,
    });
    expect(await story(kept.leadId)).toEqual(expect.arrayContaining(['note Keen', `merged ${other.leadId}`]));
    expect(idsOf(await list({ q: 'R Jain' }))).toEqual([kept.leadId]);
    expect((await api.owner.get(`/api/leads/${other.leadId}`)).json().message).toContain('merged');
  });

  test('never closes someone who is waiting, nor forgets a do-not-contact', async () => {
    const [closed, waiting] = [await enquire(), await enquire()];
    await change(closed.leadId, { status: 'lost', lostReason: 'Fees', followUpAt: '2031-01-01T05:00:00Z' });
    await change(waiting.leadId, { doNotContact: true });
    expect((await merge(closed.leadId, waiting.leadId)).json()).toMatchObject({
      status: 'new',
      lostReason: null,
      doNotContact: true,
      followUpAt: null,
    });
  });

  test('two counsellors who merge the same pair from both ends leave one lead', async () => {
    const [a, b] = [(await enquire({ name: 'Twice' })).leadId, (await enquire({ name: 'Twice' })).leadId];
    expect((await merge(a, a)).statusCode).toBe(400);
    const answers = await Promise.all([merge(a, b), merge(b, a)]);
    expect(new Set(answers.map(({ statusCode }) => statusCode))).toEqual(new Set([200, 404]));
    expect((await list({ q: 'Twice' })).items).toMatchObject([{ enquiryCount: 2 }]);
  });
});

describe('siblings who share a phone', () => {
  test('each get a lead with only their own details, and are pointed out to each other', async () => {
    const phone = newPhone();
    const brother = await enquire({ phone, name: 'Kabir', email: 'kabir@example.com', topic: 'SOC' });
    await enquire({ phone, name: 'Tara', topic: 'Linux' });

    const own = (await split(brother.id)).json();
    expect(own).toMatchObject({
      name: 'Kabir',
      phone,
      topic: 'SOC',
      enquiryCount: 1,
      similar: [{ id: brother.leadId }],
    });
    expect(await read(brother.leadId)).toMatchObject({
      name: 'Tara',
      phone,
      email: null,
      topic: 'Linux',
      enquiryCount: 1,
    });
    expect(idsOf(await list({ q: 'kabir' }))).toEqual([own.id]);
  });

  test("a lead's only enquiry, or spam, cannot be moved", async () => {
    for (const fields of [{}, { website: 'x' }])
      expect((await split((await enquire(fields)).id)).statusCode).toBe(409);
  });
});

describe('restoring from Spam', () => {
  test('makes one new lead, however often it is tapped', async () => {
    const { id, createdAt } = await enquire({ name: 'Autofilled', website: 'x' });
    await Promise.all([restore(id), restore(id)]);
    const { items } = await list({ q: 'Autofilled' });
    expect(items).toMatchObject([{ status: 'new', enquiryCount: 1, createdAt: createdAt.toISOString() }]);
    expect(await story(items[0].id)).toEqual(['restored']);
  });

  test('reopens the lead that was closed while it lay unseen', async () => {
    const { leadId, phone } = await enquire();
    const spam = await enquire({ phone, website: 'x' });
    await change(leadId, { status: 'lost', lostReason: 'No answer' });
    expect((await restore(spam.id)).json()).toMatchObject({
      id: leadId,
      status: 'new',
      enquiryCount: 2,
      spam: [],
    });
  });
});
