import { beforeEach, describe, expect, test } from '@jest/globals';
import { deskOf } from '../testing/desk';
import { forgetLeads } from '../testing/spreadsheets';
import { useTestApi } from '../testing/test-api';

const api = useTestApi();
const { enquire, change, list, read } = deskOf(api);
const results = async () => (await api.owner.get('/api/results')).json();
const idOf = async (client) => (await client.get('/api/me')).json().id;
const SOC = { course: 'SOC', interest: 'soc-analyst', date: '2199-01-01', capacity: 5 };
const addBatch = async (batch = SOC) => (await api.owner.post('/api/lists/batches', batch)).json().id;
const seats = async (id) =>
  (await api.owner.get('/api/leads/batches')).json().items.find((batch) => batch.id === id).taken;
beforeEach(() => forgetLeads(api.db));

async function student(sale = {}) {
  const [batchId, { leadId, phone }] = [
    await addBatch(),
    await enquire({ utm_campaign: 'diwali', page: '/soc' }),
  ];
  await change(leadId, { status: 'won', amount: 40_000, batchId, ...sale });
  return { leadId, phone, batchId };
}

describe('a student who enquires again', () => {
  test.each([
    ['nothing', () => ({})],
    ['an empty form', () => ({ amount: null, interest: null, batchId: null })],
    ['the same course', () => ({ interest: 'soc-analyst' })],
    ['the same batch and fee', (batchId) => ({ batchId, amount: 40_000 })],
  ])('is still a student when set to Won with %s, and one refund ends it', async (_, saleOf) => {
    const { leadId, phone, batchId } = await student();
    await enquire({ phone, message: 'When do we begin?' });
    expect((await list({ view: 'new' })).items).toMatchObject([{ id: leadId }]);

    const { wins, history } = (await change(leadId, { status: 'won', ...saleOf(batchId) })).json();
    expect([wins, history[0].detail]).toMatchObject([[{ amount: 40_000, batchId }], 'still-a-student']);
    expect([await seats(batchId), (await results()).total.revenue]).toEqual([1, 40_000]);
    await change(leadId, { status: 'lost', lostReason: 'Refunded' });
    expect([await seats(batchId), (await results()).total.revenue]).toEqual([0, 0]);
  });

  test('has a second admission for another course, and a third for another batch', async () => {
    const { leadId, phone } = await student();
    for (const sale of [{ interest: 'oscp' }, { batchId: await addBatch() }]) {
      await enquire({ phone, message: JSON.stringify(sale) });
      await change(leadId, { status: 'won', amount: 1000, ...sale });
    }
    expect([(await read(leadId)).wins.length, (await results()).total]).toMatchObject([
      3,
      { won: 1, revenue: 42_000 },
    ]);
  });

  test('keeps the fee that they have, whatever is typed for the same course', async () => {
    const { leadId, phone, batchId } = await student();
    await enquire({ phone, message: 'Again' });
    const one = await change(leadId, { status: 'won', batchId, amount: 35_000 });
    const many = await api.owner.patch('/api/leads', { ids: [leadId], status: 'won', amount: 5000 });
    expect([one.json().fields.amount, many.json().skipped]).toMatchObject([
      expect.stringContaining('₹40,000 already'),
      [{ id: leadId }],
    ]);
    expect(await read(leadId)).toMatchObject({ status: 'new', wins: [{ amount: 40_000 }] });
  });

  test('has one admission when the same fee is typed again, now with its course', async () => {
    const { leadId, phone } = await student({ batchId: null });
    await enquire({ phone, interests: 'oscp' });
    const { wins } = (await change(leadId, { status: 'won', amount: 40_000, interest: 'oscp' })).json();
    expect(wins).toMatchObject([{ amount: 40_000, interest: 'oscp' }]);
  });

  test('is Won again when they are not interested in more', async () => {
    const { leadId, phone } = await student();
    await enquire({ phone, message: 'What else is there?' });
    await api.owner.post(`/api/leads/${leadId}/outcome`, { outcome: 'not-interested' });
    expect(await read(leadId)).toMatchObject({ status: 'won', wins: { length: 1 } });
  });
});

test('a stale save is refused whole, and a change of many skips whoever is Won', async () => {
  const [{ leadId }, open] = [await student(), await enquire()];
  const stale = await change(leadId, { status: 'contacted', note: 'Rang', basedOn: { status: 'new' } });
  expect([stale.statusCode, stale.json().message]).toEqual([409, expect.stringContaining('has become won')]);
  const many = await api.owner.patch('/api/leads', {
    ids: [leadId, open.leadId],
    status: 'lost',
    lostReason: 'Old',
  });
  expect(many.json().skipped).toMatchObject([{ id: leadId }]);
  expect([await read(leadId), await read(open.leadId)]).toMatchObject([
    { status: 'won', wins: { length: 1 }, history: { length: 1 } },
    { status: 'lost' },
  ]);
});

test('a follow-up for many is set on all but whoever is do-not-contact', async () => {
  const ids = [(await enquire()).leadId, (await enquire({ name: 'Quiet' })).leadId];
  await change(ids[1], { doNotContact: true });
  const followUpAt = '2031-01-01T05:00:00.000Z';
  expect((await api.owner.patch('/api/leads', { ids, followUpAt })).json().skipped).toMatchObject([
    { name: 'Quiet' },
  ]);
  expect([await read(ids[0]), await read(ids[1])]).toMatchObject([{ followUpAt }, { followUpAt: null }]);
});

test("a win for nobody stays nobody's when the lead is assigned", async () => {
  const { leadId } = await student();
  await change(leadId, { assigneeId: 1 });
  expect((await results()).byPerson.map(({ name, revenue }) => [name, revenue])).toEqual([
    ['admin', 0],
    [null, 40_000],
  ]);
});

test('a batch with students keeps its course, and can change in every other way', async () => {
  const { leadId, batchId } = await student();
  const save = (fields) => api.owner.put(`/api/lists/batches/${batchId}`, { ...SOC, ...fields });
  expect((await save({ interest: 'oscp' })).json().fields.interest).toContain('People have joined');
  expect((await save({ date: '2199-02-01' })).statusCode).toBe(200);
  expect((await read(leadId)).wins).toMatchObject([{ interest: 'soc-analyst' }]);
});

test('erasing a student keeps their rupees in every table, and their seat', async () => {
  const { leadId, batchId } = await student({ assigneeId: 1 });
  const money = async () => {
    const all = await results();
    const tables = ['overTime', 'byCampaign', 'bySource', 'byPage', 'byInterest', 'byPerson'].flatMap(
      (name) => all[name],
    );
    return [all.total, ...tables]
      .filter(({ won }) => won)
      .map(({ name, day, won, revenue }) => ({ name, day, won, revenue }));
  };
  const before = await money();
  await api.owner.delete(`/api/leads/${leadId}`);
  expect([await money(), before.length, await seats(batchId)]).toEqual([before, 7, 1]);
});

test("a counsellor who sees only her own leads changes nothing of a colleague's customer by a walk-in", async () => {
  const [meera, ravi] = [await api.staff('counsellor'), await api.staff('counsellor')];
  const { leadId, phone } = await student({ assigneeId: await idOf(ravi) });
  await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
  for (const name of ['Asha', 'Kabir'])
    expect((await meera.post('/api/leads', { name, phone })).json().message).toContain('passed on');
  await api.owner.patch('/api/desk', { counsellorsSeeAll: true });
  expect((await list({ view: 'mine' }, ravi)).items).toMatchObject([
    { name: 'Kabir', status: 'new' },
    { id: leadId, status: 'won', enquiryCount: 2 },
  ]);
});

test("nor does she take a customer who is nobody's", async () => {
  const [meera, { leadId, phone }] = [await api.staff('counsellor'), await student()];
  await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
  expect((await meera.post('/api/leads', { name: 'Asha', phone })).json().message).toContain(
    'the owner looks after it',
  );
  await api.owner.patch('/api/desk', { counsellorsSeeAll: true });
  expect(await read(leadId)).toMatchObject({ status: 'won', assigneeId: null });
});

test("a counsellor's leads are counted and handed over, or else the owner is told that they are nobody's", async () => {
  const [first, second] = [
    await idOf(await api.staff('counsellor')),
    await idOf(await api.staff('counsellor')),
  ];
  const ids = [(await enquire()).leadId, (await enquire()).leadId];
  await api.owner.patch('/api/leads', { ids, assigneeId: first });
  expect((await api.owner.get('/api/people')).json()).toContainEqual(
    expect.objectContaining({ id: first, leads: 2 }),
  );
  expect((await api.owner.post(`/api/people/${first}/hand-over`, { toId: second })).json()).toEqual({
    handed: 2,
  });

  for (const id of [first, second]) await api.owner.patch(`/api/people/${id}`, { role: 'editor' });
  await api.runJobs();
  expect(await api.db.selectFrom('notices').select(['title', 'isTrouble']).execute()).toEqual([
    { title: '2 open leads have no counsellor now', isTrouble: true },
  ]);
});
