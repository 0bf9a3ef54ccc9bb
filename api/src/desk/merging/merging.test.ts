import { describe, expect, test } from '@jest/globals';
import { deskOf, idsOf, newPhone } from '../../testing/desk';
import { importFile } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';
import { readEnquiry } from '../../leads/intake/read-enquiry';
import { takeEnquiries } from '../../leads/intake/take-enquiries';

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
    const last = await enquire();
    await merge(last.leadId, kept.leadId);
    expect((await read(other.leadId)).id).toBe(last.leadId);
    expect((await change(other.leadId, { note: 'Late' })).json().message).toContain('merged');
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

/** Siblings get onto one lead by the family's email, or by names in two scripts. */
const family = () => {
  const phone = newPhone();
  return { phone, email: `family${phone.slice(-4)}@example.com` };
};

describe('siblings on one lead', () => {
  test('each get a lead with only their own details, and are pointed out to each other', async () => {
    const phone = newPhone();
    const brother = await enquire({ phone, name: 'Kabir', email: 'kabir@example.com', topic: 'SOC' });
    await enquire({ phone, name: 'तारा', topic: 'Linux' });

    const own = (await split(brother.id)).json();
    expect(own).toMatchObject({
      name: 'Kabir',
      phone,
      topic: 'SOC',
      enquiryCount: 1,
      similar: [{ id: brother.leadId }],
    });
    expect(await read(brother.leadId)).toMatchObject({
      name: 'तारा',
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

describe('moving an enquiry out undoes what it did', () => {
  const walkIn = async (client, fields) => (await client.post('/api/leads', fields)).json();
  const latest = async (leadId) => (await read(leadId)).enquiries[0].id;

  test.each([
    ['won', null],
    ['lost', 'Fees'],
  ])('a %s lead is so again, and the brother is new', async (status, lostReason) => {
    const shared = family();
    const { leadId } = await enquire(shared);
    await change(leadId, { status, lostReason: 'Fees' });
    const brother = await enquire({ ...shared, name: 'Kabir' });
    const own = (await split(brother.id)).json();
    expect(own).toMatchObject({ status: 'new', firstContactAt: null, history: [{ kind: 'split' }] });
    expect(await read(leadId)).toMatchObject({ status, lostReason });
    expect(await story(leadId)).not.toContain('reopened');
  });

  test('the work since he reopened it is his, and her own later enquiry still reopens hers', async () => {
    const { leadId, phone, email } = await enquire(family());
    await change(leadId, { status: 'won' });
    const brother = await enquire({ phone, email, name: 'Kabir' });
    await change(leadId, { status: 'contacted', note: 'He asks about fees' });
    const again = await enquire({ phone, message: 'A second course' });
    const own = (await split(brother.id)).json();
    expect(await story(own.id)).toEqual(['status contacted', 'note He asks about fees', `split ${leadId}`]);
    expect([own.status, (await read(leadId)).status]).toEqual(['contacted', 'new']);
    await split(again.id);
    expect((await read(leadId)).status).toBe('won');
  });

  test('also when the win came from a spreadsheet', async () => {
    const phone = newPhone();
    await importFile(
      api.owner,
      `Name,Phone,Status
Asha,${phone},Won`,
    );
    const { id, leadId } = await enquire({ phone, name: 'कबीर' });
    expect((await split(id)).json()).toMatchObject({ status: 'new', wins: [] });
    expect((await read(leadId)).status).toBe('won');
  });

  test('a walk-in takes their status and counsellor along, whether or not the lead was in hand', async () => {
    const meera = await api.staff('counsellor', 'meera');
    for (const before of [{}, { status: 'qualified', assigneeId: 1 }]) {
      const { leadId, phone } = await enquire();
      await change(leadId, before);
      await walkIn(meera, { name: 'Kabir', phone, leadId });
      expect((await split(await latest(leadId))).json()).toMatchObject({
        status: 'contacted',
        assigneeName: 'meera',
      });
      expect(await read(leadId)).toMatchObject({ status: 'new', assigneeId: null, ...before });
    }
  });

  test('what was done before she enquired stays with him, and out of her export', async () => {
    const yash = await enquire({ name: 'Yahs', email: 'yash@example.com' });
    const { leadId, phone } = yash;
    await api.owner.put(`/api/leads/${leadId}/details`, {
      name: 'Yash Soni',
      phone,
      email: 'soni@example.com',
    });
    await change(leadId, {
      status: 'qualified',
      assigneeId: 1,
      note: 'Yash pays monthly',
      followUpAt: '2031-01-01T05:00:00Z',
    });
    await enquire({ phone, name: 'ज़ोया' });

    const his = (await split(yash.id)).json();
    expect(his).toMatchObject({
      name: 'Yash Soni',
      email: 'soni@example.com',
      otherContacts: [],
      status: 'qualified',
      assigneeId: 1,
      followUpAt: '2031-01-01T05:00:00.000Z',
    });
    expect(await story(his.id)).toContain('note Yash pays monthly');
    await api.owner.delete(`/api/leads/${his.id}`);
    const hers = await api.owner.get(`/api/leads/${leadId}/export`);
    expect(hers.json()).toMatchObject({
      name: 'ज़ोया',
      status: 'new',
      assigneeId: null,
      followUpAt: null,
      firstContactAt: null,
    });
    expect(
      hers.body +
        JSON.stringify(await api.db.selectFrom('leads').selectAll().where('id', '=', leadId).execute()),
    ).not.toMatch(/yash|yahs|soni/i);
  });

  test('a merge too', async () => {
    const [kept, other] = [await enquire(), await enquire({ name: 'Om' })];
    await change(kept.leadId, { note: 'Hers' });
    await change(other.leadId, { status: 'qualified', note: 'His' });
    await merge(kept.leadId, other.leadId);
    const his = (await split(other.id)).json();
    expect([his.status, await story(his.id)]).toEqual(['qualified', expect.arrayContaining(['note His'])]);
    expect(await read(kept.leadId)).toMatchObject({ status: 'new', otherContacts: [] });
    expect(await story(kept.leadId)).toEqual([
      'note Hers',
      `merged ${other.leadId}`,
      `unmerged ${other.leadId}`,
    ]);
  });

  test('a matching email or name finds the right sibling, and no name the newest', async () => {
    const { leadId, phone } = await enquire({ name: 'Asha Meena', email: 'meena@example.com' });
    const brother = await enquire({ phone, name: 'Kabir Meena' });
    const found = [];
    for (const sent of [
      { name: 'A M', email: 'MEENA@example.com' },
      { name: 'asha  meena' },
      { name: 'Asha' },
      { name: 'No name given' },
    ]) {
      found.push((await enquire({ phone, ...sent })).leadId);
    }
    expect(found).toEqual([leadId, leadId, leadId, brother.leadId]);
  });
});

describe('merging a duplicate into a won lead', () => {
  const wonCount = async () => (await api.owner.get('/api/results')).json().total.won;

  test('leaves it won, as the preview says, and a win that is then taken back counts no more', async () => {
    const [older, winner] = [await enquire(), await enquire()];
    const before = await wonCount();
    await change(older.leadId, { followUpAt: '2031-01-01T05:00:00Z' });
    await change(winner.leadId, { status: 'won' });
    const preview = (await api.owner.get(`/api/leads/${winner.leadId}/merge?otherId=${older.leadId}`)).json();
    expect(preview).toMatchObject({ status: 'won', followUpAt: null, otherContacts: [older.phone] });
    expect((await merge(winner.leadId, older.leadId)).json()).toMatchObject(preview);
    await change(winner.leadId, { status: 'lost', lostReason: 'Refund' });
    expect(await wonCount()).toBe(before);
  });

  test('leaves it open if the duplicate enquired after the win, which has the credit for the next', async () => {
    const winner = await enquire();
    await change(winner.leadId, { status: 'won' });
    const newer = await enquire();
    expect((await merge(newer.leadId, winner.leadId)).json().status).toBe('new');
    const { wins } = (await change(newer.leadId, { status: 'won', interest: 'oscp' })).json();
    expect(wins.map(({ enquiryId }) => enquiryId)).toEqual([newer.id, winner.id]);
  });
});

test("a robot's leads go to Spam in one step, leave Results, come back with their notes, and can be erased", async () => {
  const enquiries = async () => (await api.owner.get('/api/results')).json().total.enquiries;
  const before = await enquiries();
  const [slip, customer] = [await enquire({ name: 'Robot fan' }), await enquire({ name: 'Robot maker' })];
  await change(slip.leadId, { status: 'qualified', note: 'Real' });
  await change(customer.leadId, { status: 'won' });
  const robots = Array.from({ length: 600 }, () => readEnquiry({ name: 'Robot', phone: newPhone() }));
  await takeEnquiries(
    api.db,
    robots.map((robot) => ({ enquiry: { ...robot, channel: 'form' } })),
  );

  const ticked = (await api.owner.get('/api/leads/ids?q=robot')).json();
  expect((await api.owner.post('/api/leads/spam', ticked)).json()).toEqual({ marked: 601 });
  expect([await enquiries(), idsOf(await list({ q: 'robot' }))]).toEqual([before + 1, [customer.leadId]]);

  const back = (await restore(slip.id)).json();
  expect([back.status, await story(back.id)]).toEqual([
    'qualified',
    ['status qualified', 'note Real', 'restored'],
  ]);
  expect((await api.owner.delete('/api/spam')).json().erased).toBeGreaterThanOrEqual(600);
  expect([(await list()).counts.spam, await enquiries()]).toEqual([0, before + 2]);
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
