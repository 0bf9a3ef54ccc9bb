// March 2025, worked by hand. Times are Indian.
import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { readEnquiry } from '../leads/intake/read-enquiry';
import { takeEnquiry } from '../leads/intake/take-enquiries';
import { deskOf, newPhone } from '../testing/desk';
import { useTestApi } from '../testing/test-api';
import { createVisitCounter } from './visits/visit-counter';

const api = useTestApi();
const { change, list, read } = deskOf(api);
const MARCH = { from: '2025-03-01', to: '2025-03-31' };
const results = async (days = MARCH) =>
  (await api.owner.get(`/api/results?${new URLSearchParams(days)}`)).json();
const at = (time) => new Date(`2025-${time}+05:30`);
const table = (rows, ...columns) => rows.map((row) => columns.map((column) => row[column]));

const SOC = { landingPage: '/soc?gclid=Cj0', utm_campaign: 'SOC', page: '/soc', interests: ['soc-analyst'] };
const HOLI = { referrer: 'https://l.facebook.com/', utm_campaign: 'holi', page: '/' };
const people: Record<string, number> = {};
let march, batchId;

async function enquire(name, time, fields, reopens?) {
  const enquiry = readEnquiry({ form: 'hero', name, phone: newPhone(), ...fields });
  const taken = await takeEnquiry(api.db, {
    enquiry: { ...enquiry, channel: 'form', createdAt: at(time) },
    reopens,
  });
  people[name] ??= taken.leadId;
  return taken;
}

async function answer(name, assigneeId, minutes) {
  await change(people[name], { assigneeId });
  await sql`
    update leads set first_contact_at = created_at + make_interval(mins => ${minutes}) where id = ${people[name]}
  `.execute(api.db);
}

async function win(name, sale) {
  expect((await change(people[name], { status: 'won', ...sale })).statusCode).toBe(200);
}

async function workTheLeads() {
  const idOf = async (name) => (await (await api.staff('counsellor', name)).get('/api/me')).json().id;
  const [meera, ravi] = [await idOf('meera'), await idOf('ravi')];
  const batch = { course: 'SOC', interest: 'soc-analyst', date: '2199-01-01', capacity: 3 };
  batchId = (await api.owner.post('/api/lists/batches', batch)).json().id;
  const [ashas, iras, shared] = [newPhone(), newPhone(), newPhone()];

  // Midnight parts Asha from Bina.
  await enquire('Asha', '02-28T23:59', { ...HOLI, phone: ashas });
  await answer('Asha', ravi, 10);
  await win('Asha', { amount: 10_000 });
  await enquire('Bina', '03-01T00:00', SOC);
  await answer('Bina', meera, 4);
  await win('Bina', { amount: '₹24,500', batchId });

  // Ira asks twice before she joins, so February has the credit.
  await enquire('Ira', '02-20T12:00', { ...HOLI, phone: iras });
  await enquire('Ira', '03-02T12:00', { ...SOC, phone: iras });
  await answer('Ira', ravi, 60);
  await win('Ira', { amount: 5000 });

  // Chetan is refunded.
  await enquire('Chetan', '03-05T12:00', HOLI);
  await answer('Chetan', ravi, 30);
  await win('Chetan', { amount: 30_000, batchId });
  await change(people.Chetan, { status: 'lost', lostReason: 'Refunded' });

  // Asha returns by another campaign, and Meera sells her a second course.
  await enquire('Asha', '03-10T12:00', { ...SOC, phone: ashas }, true);
  await win('Asha', { amount: '1,20,000', interest: 'oscp', assigneeId: meera });

  // Dev has two leads. The second is won, and then merged into the first.
  await enquire('Dev', '03-12T12:00', HOLI);
  await answer('Dev', ravi, 2);
  await enquire('Dev again', '03-14T12:00', { page: '/contact' });
  await win('Dev again', { amount: 15_000, assigneeId: ravi });
  await api.owner.post(`/api/leads/${people.Dev}/merge`, { otherId: people['Dev again'] });

  // Esha and Farid share a phone, until he is split off. Nobody rings her.
  await enquire('Esha', '03-20T12:00', { ...HOLI, phone: shared });
  const { id } = await enquire('Farid', '03-21T12:00', { ...SOC, phone: shared });
  await api.owner.post(`/api/enquiries/${id}/split`);
  people.Farid = (await list({ q: 'farid' })).items[0].id;
  await answer('Farid', meera, 100);
  await win('Farid', { amount: 40_000, batchId });
  await change(people.Esha, { assigneeId: ravi });
  await api.db
    .updateTable('leads')
    .set({ lateAt: at('03-20T12:05') })
    .where('id', '=', people.Esha)
    .execute();

  await enquire('Gita', '03-31T23:59', { form: 'internship', topic: 'SOC intern', page: '/internship' });
  await enquire('Hari', '04-01T00:00', SOC);
  await enquire('Robot', '03-15T12:00', { ...SOC, website: 'spam' });
}

async function countTheVisits() {
  const counter = createVisitCounter(api.db, api.app.log);
  const soc = { page: '/soc', source: 'google-ads', campaign: 'soc' };
  const holi = { page: '/', source: 'facebook', campaign: 'holi' };
  for (let n = 0; n < 79; n++) counter.count({ at: at('03-03T10:00'), visitor: `soc ${n}`, ...soc });
  for (let n = 0; n < 20; n++) counter.count({ at: at('03-04T10:00'), visitor: `holi ${n}`, ...holi });
  counter.count({ at: at('03-04T10:01'), visitor: 'holi 0', ...holi, tap: 'call' });
  for (const time of ['02-28T23:59', '03-01T00:00', '03-01T00:01', '04-01T00:00'])
    counter.count({ at: at(time), visitor: 'night owl', ...soc });
  await counter.flush();
}

beforeAll(async () => {
  await workTheLeads();
  await countTheVisits();
  await api.owner.post('/api/spend', { campaign: 'SOC', ...MARCH, amount: '₹31,000' });
  await api.owner.post('/api/spend', {
    campaign: 'Holi',
    from: '2025-02-24',
    to: '2025-03-05',
    amount: 10_000,
  });
  await api.owner.post('/api/spend', {
    campaign: 'radio',
    from: '2025-03-31',
    to: '2025-04-02',
    amount: 1000,
  });
  march = await results();
});

test('the funnel, against as many days before', () => {
  expect(march.total).toEqual({
    visitors: 100,
    views: 101,
    calls: 1,
    chats: 0,
    rate: 0.08,
    enquiries: 9,
    leads: 8,
    contacted: 6,
    won: 4,
    revenue: 24_500 + 120_000 + 15_000 + 40_000,
    collected: 0,
    spend: 31_000 + 5000 + 333,
  });
  expect(march.previous).toMatchObject({ from: '2025-01-29', to: '2025-02-28', visitors: 1, rate: null });
  expect(march.previous).toMatchObject({ leads: 2, contacted: 2, won: 2, revenue: 15_000, spend: 5000 });
});

test('by campaign, source, page and course', () => {
  expect(table(march.byCampaign, 'name', 'visitors', 'leads', 'won', 'revenue', 'spend')).toEqual([
    ['soc', 80, 4, 3, 184_500, 31_000],
    ['holi', 20, 3, 0, 0, 5000],
    [null, 0, 2, 1, 15_000, 0],
    ['radio', 0, 0, 0, 0, 333],
  ]);
  expect(table(march.bySource, 'name', 'visitors', 'leads', 'revenue')).toEqual([
    ['google-ads', 80, 4, 184_500],
    ['facebook', 20, 3, 0],
    ['direct', 0, 2, 15_000],
  ]);
  expect(table(march.byPage, 'name', 'visitors', 'leads', 'rate', 'calls')).toEqual([
    ['/soc', 80, 4, 0.05, 0],
    ['/', 20, 3, null, 1],
    ['/contact', 0, 1, null, 0],
    ['/internship', 0, 1, null, 0],
  ]);
  expect(table(march.byInterest, 'name', 'leads', 'won', 'revenue')).toEqual([
    ['soc-analyst', 4, 2, 64_500],
    [null, 3, 1, 15_000],
    ['Internship: SOC intern', 1, 0, 0],
    ['oscp', 0, 1, 120_000],
  ]);
});

test('by counsellor, with wins staying with whoever made them', async () => {
  const columns = ['name', 'leads', 'medianMinutes', 'withinFiveMinutes', 'late', 'won', 'revenue'];
  expect(table(march.byPerson, ...columns)).toEqual([
    ['ravi', 4, 16, 1, 1, 1, 15_000],
    ['meera', 3, 52, 1, 0, 3, 184_500],
    [null, 1, null, 0, 0, 0, 0],
  ]);
  expect(march.firstContact).toMatchObject({ medianMinutes: 17, notContacted: 2 });
  expect(march.firstContact.bands.slice(0, 4).map(({ leads }) => leads)).toEqual([2, 0, 1, 1]);
  const february = await results({ from: '2025-02-01', to: '2025-02-28' });
  expect(february.byPerson.find(({ name }) => name === 'ravi').revenue).toBe(15_000);
});

test('every table has the same wins, and each rupee once', async () => {
  for (const name of ['overTime', 'byCampaign', 'bySource', 'byPage', 'byInterest', 'byPerson']) {
    const sum = (what) => march[name].reduce((all, row) => all + row[what], 0);
    expect([name, sum('won'), sum('revenue')]).toEqual([name, 4, 199_500]);
  }
  expect([march.byStatus.map(({ leads }) => leads), march.wonInOtherPeriods]).toEqual([[2, 0, 0, 4, 1], 1]);
  expect(march.overTime[0]).toEqual({
    day: MARCH.from,
    visitors: 1,
    enquiries: 1,
    leads: 1,
    won: 1,
    revenue: 24_500,
    collected: 0,
  });
  const year = await results({ from: '2025-01-01', to: '2025-12-31' });
  expect(year.total).toMatchObject({ won: 5, revenue: 214_500, spend: 42_000 });
  expect((await results({ from: '2025-04-01', to: '2025-04-30' })).total.spend).toBe(667);
});

test('each count opens just its leads', async () => {
  const filters = { byCampaign: 'campaign', bySource: 'source', byPage: 'page', byInterest: 'interest' };
  for (const [name, filter] of Object.entries(filters)) {
    for (const row of march[name])
      expect([row.name, (await list({ ...MARCH, [filter]: row.name ?? '(none)' })).total]).toEqual([
        row.name,
        row.leads,
      ]);
  }
  for (const { id, leads } of march.byPerson)
    expect((await list({ ...MARCH, assignee: id ?? 'nobody' })).total).toBe(leads);
  expect((await list({ ...MARCH, won: 'yes' })).total).toBe(4);
});

test("a batch's wins are its roster, and count its seats down on the site", async () => {
  const site = async () => (await api.visitor.get('/api/site')).json();
  const seats = async () => (await site()).lists.batches.find(({ id }) => id === batchId).seats;
  expect((await list({ joined: batchId })).items.map(({ name }) => name)).toEqual(['Farid', 'Bina']);
  expect(await seats()).toBe('1 seat left');

  const { version } = await site();
  const answers = await Promise.all(
    [people.Esha, people.Gita].map((id) => change(id, { status: 'won', amount: 1, batchId })),
  );
  const [sold, refused] = answers.toSorted((a, b) => a.statusCode - b.statusCode);
  expect([refused.statusCode, refused.json().message]).toEqual([409, expect.stringContaining('is full')]);
  expect(sold.headers['x-parkota-pages-unchanged']).toBeUndefined();
  expect((await site()).version).not.toBe(version);
  expect(await seats()).toMatch(/^Full/);

  await change(sold.json().id, { status: 'qualified' });
  expect([await seats(), (await results()).total.revenue]).toEqual(['1 seat left', 199_500]);
});

test('an earlier win is corrected, and taken back, without touching the later one', async () => {
  const [, first] = (await read(people.Asha)).wins;
  const path = `/api/leads/${people.Asha}/wins/${first.id}`;
  await api.owner.patch(path, { amount: 'Rs. 7,000' });
  expect((await results()).previous.revenue).toBe(12_000);
  expect((await api.owner.delete(path)).json()).toMatchObject({ status: 'won', wins: [{ amount: 120_000 }] });
  expect(await results()).toMatchObject({ total: { revenue: 199_500 }, previous: { won: 1, revenue: 5000 } });
  expect((await api.owner.delete(path)).statusCode).toBe(404);
});

test('undoing the merge takes the win along, with its rupees', async () => {
  const [second] = (await read(people.Dev)).enquiries;
  await api.owner.post(`/api/enquiries/${second.id}/split`);
  expect((await read(people.Dev)).wins).toEqual([]);
  expect((await results()).total).toMatchObject({ leads: 9, won: 4, revenue: 199_500 });
});

test('bad input is refused by its cause, and changes nothing', async () => {
  const spend = (entry) => api.owner.post('/api/spend', { campaign: 'x', ...MARCH, amount: 1, ...entry });
  const sell = (sale) => change(people.Hari, { status: 'won', ...sale });
  for (const [refusal, cause] of [
    [spend({ amount: -5 }), 'negative'],
    [spend({ to: '2025-02-28' }), 'ends before it begins'],
    [spend({ campaign: ' ' }), 'campaign is required'],
    [sell({ amount: '-₹5' }), 'negative'],
    [sell({ amount: 'two lakh' }), 'in figures'],
    [sell({ batchId: 999_999 }), 'no such batch'],
    [sell({ batchId, interest: 'oscp' }), 'another course'],
    [sell({ status: 'qualified', amount: 5 }), 'Only a lead that is won'],
  ]) {
    const refused = await refusal;
    expect([refused.statusCode, refused.json().message]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect([(await read(people.Hari)).status, (await results()).total.spend]).toEqual(['new', 36_333]);
});
