import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import { deskOf } from '../testing/desk';
import { expectReportsEqualLedger } from '../testing/fee-reports';
import { useTestApi } from '../testing/test-api';

const api = useTestApi();
const { enquire, change } = deskOf(api);
const day = (offset) => addDays(dayOf(new Date(), 'Asia/Kolkata'), offset);
const get = async (path, client = api.owner) => (await client.get(path)).json();
const table = (rows, ...columns) => rows.map((row) => columns.map((column) => row[column]));
const collections = (from, to) => get(`/api/collections?from=${day(from)}&to=${day(to)}`);
let meera, meeraId, batchId, asha, bina, chetan, wrongCash;

async function post(path, body, client = api.owner) {
  const answer = await client.post(path, body);
  if (answer.statusCode >= 300) throw new Error(`${path}: ${answer.json().message}`);
  return answer.json();
}

/** `plan` has each instalment's days from today, and its amount. */
async function admit(name, plan, { assigneeId = null, ...sale }: Record<string, unknown> = {}, fields = {}) {
  const { leadId } = await enquire({ name, ...fields }, `${day(-60)}T06:00:00Z`);
  await change(leadId, { assigneeId });
  const instalments = plan.map(([offset, amount]) => ({ dueOn: day(offset), amount }));
  const amount = plan.reduce((sum, [, part]) => sum + part, 0);
  return post('/api/admissions', { leadId, amount, instalments, ...sale });
}

const pay = ({ id }, amount, mode, offset = 0, client?) =>
  post(`/api/admissions/${id}/payments`, { amount, mode, paidOn: day(offset) }, client);

beforeAll(async () => {
  meera = await api.staff('counsellor', 'meera');
  meeraId = (await get('/api/me', meera)).id;
  batchId = (
    await post('/api/lists/batches', {
      course: 'SOC',
      interest: 'soc-analyst',
      date: '2199-01-01',
      capacity: 20,
    })
  ).id;
  const campaign = { utm_campaign: 'diwali' };
  asha = await admit(
    'Asha',
    [
      [-10, 20_000],
      [0, 40_000],
      [7, 60_000],
    ],
    { assigneeId: meeraId, batchId },
    campaign,
  );
  bina = await admit(
    '=Bina',
    [
      [-1, 10_000],
      [6, 14_500],
    ],
    {},
    campaign,
  );
  chetan = await admit('Chetan', [[-3, 9000]]);
  await pay(asha, 5000, 'cash', -2, meera);
  await pay(bina, 12_000, 'upi');
  await pay(chetan, 4000, 'cash');
  wrongCash = await pay(asha, 700, 'cash', -2, meera);
  await post(`/api/payments/${wrongCash.id}/reverse`, { reason: 'Typed twice' });
  await post(`/api/admissions/${chetan.id}/refunds`, { amount: 1000, mode: 'cash', reason: 'Left' });
  await post(`/api/admissions/${chetan.id}/cancel`, {});
  await change((await enquire({ name: 'Dev' }, `${day(-60)}T06:00:00Z`)).leadId, { status: 'won' });
});

afterEach(() => expectReportsEqualLedger(api));

test('dues are what is unpaid of each instalment, earliest first, and a cancelled admission has none', async () => {
  expect(table((await get('/api/dues')).items, 'admissionId', 'dueOn', 'amount', 'balance')).toEqual([
    [asha.id, day(-10), 15_000, 115_000],
    [asha.id, day(0), 40_000, 115_000],
    [bina.id, day(6), 12_500, 12_500],
    [asha.id, day(7), 60_000, 115_000],
  ]);
  const amounts = async (query) => (await get(`/api/dues?${query}`)).items.map(({ amount }) => amount);
  expect(await amounts('when=overdue')).toEqual([15_000]);
  expect(await amounts('when=week')).toEqual([40_000, 12_500]);
  expect(await amounts(`when=later&batch=${batchId}&assignee=${meeraId}`)).toEqual([60_000]);
  expect(await amounts('batch=none&assignee=none')).toEqual([12_500]);
});

test('pages of dues lose and repeat nothing', async () => {
  const first = await get('/api/dues?limit=3');
  const second = await get(`/api/dues?limit=3&cursor=${first.next}`);
  expect([[...first.items, ...second.items], second.next]).toEqual([(await get('/api/dues')).items, null]);
});

test('dues are added up by counsellor and by batch', async () => {
  const totals = await get('/api/dues/totals');
  expect(totals).toMatchObject({ overdue: 15_000, week: 52_500, later: 60_000 });
  expect(table(totals.byCounsellor, 'name', 'overdue', 'week')).toEqual([
    ['meera', 15_000, 40_000],
    [null, 0, 12_500],
  ]);
  expect(table(totals.byBatch, 'name', 'date', 'week')).toEqual([
    ['SOC', '2199-01-01', 40_000],
    [null, null, 12_500],
  ]);
});

test('a win whose payments are unknown is in no dues, and is found until someone says', async () => {
  const { items } = await get('/api/dues/unknown');
  expect([table(items, 'name', 'fee'), (await get('/api/dues/totals')).hasUnknown]).toEqual([
    [['Dev', null]],
    true,
  ]);
  await post(`/api/admissions/${items[0].admissionId}/opening-balance`, { amount: 3000, paid: 3000 });
  expect([(await get('/api/dues/unknown')).items, (await get('/api/dues/totals')).hasUnknown]).toEqual([
    [],
    false,
  ]);
});

test('money counts on its own day, and a reversal, a refund and an opening balance each as what it is', async () => {
  expect(await collections(-2, -1)).toMatchObject({ admitted: 0, collected: 5700, reversed: 0, refunded: 0 });
  expect(await collections(0, 0)).toMatchObject({
    admissions: 4,
    admitted: 120_000 + 24_500 + 9000 + 3000,
    cancelled: 8000,
    collected: 12_000 + 4000 - 700,
    reversed: 700,
    refunded: 1000,
    openingPaid: 3000,
  });
  const week = await collections(-6, 0);
  expect(table(week.byMode, 'mode', 'collected', 'refunded')).toEqual([
    ['upi', 12_000, 0],
    ['cash', 9000, 1000],
  ]);
  expect(table(week.byCounsellor, 'name', 'admitted', 'collected')).toEqual([
    [null, 36_500, 16_000],
    ['meera', 120_000, 5000],
  ]);
  expect(table(week.cash, 'day', 'name', 'collected', 'refunded')).toEqual([
    [day(0), 'admin', 4000, 1000],
    [day(0), 'meera', -700, 0],
    [day(-2), 'meera', 5700, 0],
  ]);
});

test("a fee agreed today is in this week's Results, and its campaign has it on the enquiry's day", async () => {
  const week = await get(`/api/results?from=${day(-6)}&to=${day(0)}`);
  expect(week).toMatchObject({ fees: { admitted: 156_500, collected: 21_000 }, total: { revenue: 0 } });
  const { byCampaign, total } = await get(`/api/results?from=${day(-89)}&to=${day(0)}`);
  expect(table(byCampaign, 'name', 'won', 'revenue', 'collected')).toEqual([
    ['diwali', 2, 144_500, 17_000],
    [null, 1, 3000, 6000],
  ]);
  expect(total).toMatchObject({ won: 3, collected: 23_000 });
});

test('a counsellor sees the dues of the leads that they may see, and an editor no money', async () => {
  const editor = await api.staff('editor');
  expect((await get('/api/dues/totals', meera)).week).toBe(52_500);
  const saved = await api.owner.patch('/api/desk', { counsellorsSeeAll: false, editorsSeeResults: true });
  expect(saved.statusCode).toBe(200);
  expect(new Set((await get('/api/dues', meera)).items.map(({ name }) => name))).toEqual(new Set(['Asha']));
  expect((await get('/api/dues?assignee=none', meera)).items).toEqual([]);
  expect(await get('/api/dues/totals', meera)).toMatchObject({
    week: 40_000,
    byCounsellor: [{ name: 'meera' }],
  });
  expect((await get('/api/results', meera)).fees).toMatchObject({ admitted: 120_000, collected: 5000 });
  const results = await editor.get(`/api/results?from=${day(-89)}`);
  expect([results.statusCode, /collected|admitted/.test(results.body)]).toEqual([200, false]);
  for (const path of ['/api/dues', '/api/dues/totals', '/api/dues/unknown', '/api/collections'])
    expect((await editor.get(path)).statusCode).toBe(403);
  expect((await meera.get('/api/collections')).statusCode).toBe(403);
});

test('a bad period, filter or cursor is refused by its cause', async () => {
  for (const [path, cause] of [
    ['collections?from=2027-02-01&to=2027-01-01', 'after the last'],
    ['collections?from=1990-01-01', '10 years'],
    ['collections?from=2027-02-30', 'Write a day'],
    ['dues?when=soon', 'overdue, week or later'],
    ['dues?batch=soc', 'Give an id'],
    ['dues?limit=5000', 'at most 1,000'],
    ['dues?cursor=2027-01-01_99999999999_1', 'cursor'],
    ['dues/unknown?cursor=x', 'cursor'],
  ]) {
    const refused = await api.owner.get(`/api/${path}`);
    expect([refused.statusCode, refused.json().message]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test('dues follow a new batch, plan and counsellor, and a merge and its undo', async () => {
  const instalments = [{ dueOn: day(-5), amount: 30_000 }];
  await api.owner.patch(`/api/admissions/${bina.id}`, { batchId, amount: 30_000, instalments });
  expect(table((await get('/api/dues/totals')).byBatch, 'name', 'overdue')).toEqual([['SOC', 33_000]]);
  expect((await collections(0, 0)).byBatch[0]).toMatchObject({ name: 'SOC', admitted: 150_000 });
  await expectReportsEqualLedger(api);

  const { leadId } = await enquire({ name: 'Bina' });
  await change(leadId, { assigneeId: meeraId });
  await post(`/api/leads/${leadId}/merge`, { otherId: bina.leadId });
  expect(table((await get('/api/dues/totals')).byCounsellor, 'name', 'overdue')).toEqual([['meera', 33_000]]);
  await post(`/api/leads/${leadId}/unmerge`, { otherId: bina.leadId });
  await change(asha.leadId, { assigneeId: null });
  expect(table((await get('/api/dues/totals')).byCounsellor, 'name', 'overdue')).toEqual([[null, 33_000]]);
});

test('erasure ends the dues, and leaves the collections as they were', async () => {
  const before = await collections(-6, 0);
  expect((await api.owner.delete(`/api/leads/${bina.leadId}`)).statusCode).toBeLessThan(300);
  expect([await collections(-6, 0), (await get('/api/dues/totals')).overdue]).toEqual([before, 15_000]);
});

test("an admission's day is the site's, also after the time zone is changed", async () => {
  const { id } = await admit('Esha', [[0, 777]]);
  await sql`update fee_changes set happened_at = '2025-03-31T18:30:00Z' where admission_id = ${id}`.execute(
    api.db,
  );
  const days = async () =>
    table((await get('/api/collections?from=2025-03-01&to=2025-04-30')).byDay, 'day', 'admitted');
  expect(await days()).toEqual([['2025-04-01', 777]]);
  await sql`update site_settings set value = '"Asia/Dubai"' where name = 'timeZone'`.execute(api.db);
  expect(await days()).toEqual([['2025-03-31', 777]]);
  await sql`update site_settings set value = '"Asia/Kolkata"' where name = 'timeZone'`.execute(api.db);
});

test('folding the tallies keeps every sum, although two readers fold at once', async () => {
  const before = await get('/api/dues/totals');
  const farid = await admit(
    'Farid',
    Array.from({ length: 110 }, (_, at) => [at - 110, 100]),
  );
  await change(farid.leadId, { assigneeId: meeraId });
  for (let paid = 0; paid < 45; paid++) await pay(farid, 10, 'cash', -1);
  const answers = await Promise.all([1, 2].flatMap(() => [get('/api/dues/totals'), collections(-1, -1)]));
  for (const at of [0, 2])
    expect([answers[at].overdue, answers[at + 1].collected]).toEqual([before.overdue + 10_550, 450]);
  for (const name of ['dueTallies', 'collectionTallies'])
    expect((await api.db.selectFrom(name).selectAll().execute()).length).toBeLessThan(50);
});
