import { beforeAll, expect, test } from '@jest/globals';
import { dayOf } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import { deskOf, newPhone } from '../testing/desk';
import { importFile } from '../testing/spreadsheets';
import { useTestApi } from '../testing/test-api';

const api = useTestApi();
const { enquire, change } = deskOf(api);
const results = async (query = '') => (await api.owner.get(`/api/results?${query}`)).json();
const JANUARY = 'from=2025-01-14&to=2025-01-16';

beforeAll(async () => {
  const campaign = { utm_source: 'instagram', utm_campaign: 'Jan' };
  const won = await enquire({ ...campaign, interests: ['soc-analyst', 'pci'] }, '2025-01-14T18:29:00Z');
  await enquire({ phone: won.phone, interests: ['soc-analyst'] }, '2025-01-14T18:30:00Z');
  const lost = await enquire({ ...campaign, utm_campaign: 'jan' }, '2025-01-14T19:00:00Z');
  const quiet = await enquire({}, '2025-01-15T10:00:00Z');
  await enquire({ website: 'spam' }, '2025-01-15T10:00:00Z');
  await enquire({}, '2025-01-16T18:30:00Z');
  await change(won.leadId, { status: 'won' });
  await change(lost.leadId, { status: 'lost', lostReason: 'Fees' });
  await sql`
    update leads set first_contact_at = created_at + case id when ${won.leadId} then interval '10 minutes' else '2 hours' end
    where id < ${quiet.leadId}`.execute(api.db);
});

test("enquiries are counted by the site's days, with empty days and without spam", async () => {
  expect(await results(JANUARY)).toMatchObject({
    total: { enquiries: 4, leads: 3, won: 1 },
    overTime: [
      { day: '2025-01-14', enquiries: 1 },
      { day: '2025-01-15', enquiries: 3 },
      { day: '2025-01-16', enquiries: 0 },
    ],
  });
});

test('each course and campaign has its enquiries, its people and its wins', async () => {
  const { byInterest, byCampaign, bySource, byStatus, lostReasons } = await results(JANUARY);
  expect(byInterest).toMatchObject([
    { name: 'soc-analyst', enquiries: 2, leads: 1, won: 1 },
    { name: null, enquiries: 2, leads: 2, won: 0 },
    { name: 'pci', enquiries: 1, leads: 1, won: 0 },
  ]);
  expect(byCampaign[0]).toMatchObject({ name: 'jan', enquiries: 2, leads: 2, won: 1 });
  expect(bySource.map(({ name }) => name)).toEqual(['direct', 'instagram']);
  expect(byStatus.map(({ leads }) => leads)).toEqual([1, 0, 0, 1, 1]);
  expect(lostReasons).toEqual([{ reason: 'Fees', leads: 1 }]);
});

test('time to first contact has its median, its bands and those who still wait', async () => {
  const { medianMinutes, bands, notContacted } = (await results(JANUARY)).firstContact;
  expect([medianMinutes, bands.map(({ leads }) => leads), notContacted]).toEqual([
    65,
    [0, 1, 0, 1, 0, 0, 0],
    1,
  ]);
});

test('a long period goes by weeks or months, and loses no enquiry', async () => {
  const weeks = await results('from=2025-01-01&to=2025-03-31');
  expect(weeks.overTime.slice(0, 3)).toMatchObject([
    { day: '2025-01-01' },
    { day: '2025-01-06' },
    { day: '2025-01-13', enquiries: 5 },
  ]);
  const months = await results('from=2025-01-15&to=2025-12-31');
  expect([months.overTime.length, months.overTime[0]]).toMatchObject([
    12,
    { day: '2025-01-15', enquiries: 4 },
  ]);
});

test('the last 30 days are the default, and a walk-in does not flatter the time to first contact', async () => {
  await api.owner.post('/api/leads', { name: 'Om', phone: newPhone() });
  const { to, overTime, total, firstContact } = await results();
  expect([to, overTime.length, total.leads]).toEqual([dayOf(new Date(), 'Asia/Kolkata'), 30, 1]);
  expect(firstContact).toMatchObject({ medianMinutes: null, notContacted: 0 });
});

test('a win outlives a new enquiry and is not credited to it, but one taken back does not count', async () => {
  const [returning, mistake] = [
    await enquire({}, '2024-06-01T06:00:00Z'),
    await enquire({}, '2024-06-01T06:00:00Z'),
  ];
  for (const { leadId } of [returning, mistake]) await change(leadId, { status: 'won' });
  await change(mistake.leadId, { status: 'qualified' });
  await enquire({ phone: returning.phone, interests: ['linux'] });
  expect((await results('from=2024-06-01&to=2024-06-01')).total).toMatchObject({
    enquiries: 2,
    leads: 2,
    won: 1,
  });
  expect((await results()).byInterest).toContainEqual({
    name: 'linux',
    enquiries: 1,
    leads: 1,
    won: 0,
    revenue: 0,
    collected: 0,
  });
});

test('taking back a second win leaves the first, and brings back none that was taken back', async () => {
  const [twice, never] = [
    await enquire({}, '2024-07-01T06:00:00Z'),
    await enquire({}, '2024-07-01T06:00:00Z'),
  ];
  await change(twice.leadId, { status: 'won' });
  await enquire({ phone: twice.phone, message: 'Another course' });
  for (const status of ['won', 'qualified', 'won', 'qualified']) {
    for (const { leadId } of [twice, never])
      await change(leadId, { status, ...(status === 'won' && { interest: 'oscp' }) });
  }
  expect((await results('from=2024-07-01&to=2024-07-01')).total).toMatchObject({
    enquiries: 2,
    leads: 2,
    won: 1,
  });
});

test('an enquiry with only a topic counts under the course that the topic spells', async () => {
  const rows = [
    'Name,Phone,Course,Date',
    'Om,9000000011,SOC Analyst,2022-03-01',
    'Ira,9000000012,Fees,2022-03-01',
  ];
  await importFile(api.owner, rows.join('\n'));
  expect((await results('from=2022-03-01&to=2022-03-01')).byInterest).toMatchObject([
    { name: 'soc-analyst', enquiries: 1 },
    { name: null, enquiries: 1 },
  ]);
});

test('a period that is backwards or too long is refused with its cause', async () => {
  expect((await results('from=2025-02-01&to=2025-01-01')).message).toContain('after the last');
  expect((await results('from=1990-01-01')).message).toContain('10 years');
});

test('a customer who was imported as won is not counted as never contacted', async () => {
  const rows = ['Name,Phone,Status,Date', 'Om,9000000001,Won,2023-03-01', 'Ira,9000000002,,2023-03-01'];
  await importFile(api.owner, rows.join('\n'));
  const { total, firstContact } = await results('from=2023-03-01&to=2023-03-01');
  expect([total.leads, firstContact.notContacted]).toEqual([2, 1]);
});

test('an imported win takes an amount, and can be taken back', async () => {
  await importFile(api.owner, 'Name,Phone,Status,Date\nTara,9000000021,Won,2021-03-01');
  const total = async () => (await results('from=2021-03-01&to=2021-03-01')).total;
  const [{ id }] = (await api.owner.get('/api/leads?q=9000000021')).json().items;
  expect(await total()).toMatchObject({ won: 1, revenue: 0 });
  const { wins } = (await api.owner.get(`/api/leads/${id}`)).json();
  await api.owner.patch(`/api/leads/${id}/wins/${wins[0].id}`, { amount: 9000 });
  expect(await total()).toMatchObject({ won: 1, revenue: 9000 });
  expect((await api.owner.delete(`/api/leads/${id}/wins/${wins[0].id}`)).json().status).toBe('lost');
  expect(await total()).toMatchObject({ won: 0, revenue: 0 });
});
