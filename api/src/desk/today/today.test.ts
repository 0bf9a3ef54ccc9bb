import { beforeEach, expect, test } from '@jest/globals';
import { addDays } from '@parkota/api-contract/rules/days';
import { readToday } from '../../admissions/instalments';
import { deskOf, idsOf } from '../../testing/desk';
import { clockOf } from '../../testing/desk-clock';
import { forgetLeads, importerOf } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { enquire, change, read, list } = deskOf(api);
const importer = importerOf(api);
const clock = clockOf(api);

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const today = async (client = api.owner) => (await client.get('/api/today')).json();
const reasons = async () => (await today()).items.map(({ lead, reason }) => [lead.id, reason]);
const outcome = (id, how, client = api.owner) => client.post(`/api/leads/${id}/outcome`, { outcome: how });

async function leadWith(state = {}, fields = {}) {
  const { leadId } = await enquire(fields);
  await change(leadId, state);
  return leadId;
}

async function student(state = {}) {
  const leadId = await leadWith(state);
  const instalments = [{ dueOn: addDays(await readToday(api.db), -2), amount: 120_000 }];
  const { id } = (await api.owner.post('/api/admissions', { leadId, amount: 120_000, instalments })).json();
  return {
    leadId,
    pay: (amount) => api.owner.post(`/api/admissions/${id}/payments`, { amount, mode: 'cash' }),
  };
}

beforeEach(async () => {
  await forgetLeads(api.db);
  await clock.begin(12);
});

test('lists each lead once, most urgent first, with why, and pages through them', async () => {
  const later = await leadWith({ followUpAt: inHours(3) });
  const { leadId: owing } = await student();
  const due = await leadWith({ followUpAt: inHours(-50), note: 'Ask her father' });
  const waiting = await leadWith({ followUpAt: inHours(-1) });
  await api.owner.post(`/api/leads/${waiting}/replies`, { text: 'Fees?' });
  const [first, second] = [await leadWith(), await leadWith({}, { message: 'Weekends?' })];
  await leadWith({ followUpAt: inHours(24) });
  await leadWith({ doNotContact: true });
  const quiet = await leadWith({ status: 'qualified' });

  expect(await today()).toMatchObject({
    total: 6,
    quiet: 1,
    items: [
      { lead: { id: first }, reason: 'new', lastNote: null },
      { lead: { id: second }, reason: 'new', detail: 'Weekends?' },
      { lead: { id: waiting }, reason: 'waiting', detail: 'Fees?' },
      { lead: { id: due }, reason: 'follow-up', lastNote: { text: 'Ask her father', author: 'admin' } },
      { lead: { id: owing }, reason: 'fee', detail: '₹1,20,000' },
      { lead: { id: later }, reason: 'later' },
    ],
  });
  const paged = [];
  for (let page = { next: '' }; page.next !== null;) {
    page = await list({ view: 'today', limit: 1, ...(page.next && { cursor: page.next }) });
    expect(page).toMatchObject({ total: 6, counts: { today: 6, quiet: 1 } });
    paged.push(...idsOf(page));
  }
  expect(paged).toEqual([first, second, waiting, due, owing, later]);
  expect(idsOf(await list({ view: 'quiet' }))).toEqual([quiet]);
  expect((await api.owner.get('/api/today?cursor=odd')).statusCode).toBe(400);
});

test('a call finishes a row and leaves a next step, and someone who asks again is back', async () => {
  const ids = [await leadWith(), await leadWith({ followUpAt: inHours(-1) })];
  for (const id of ids) expect((await outcome(id, 'no-answer')).json().proposedFollowUpAt).not.toBeNull();
  expect(await today()).toMatchObject({ items: [], quiet: 0 });
  await enquire({ phone: (await read(ids[0])).phone, message: 'Still interested' });
  expect(await reasons()).toEqual([[ids[0], 'new']]);
  await outcome(ids[0], 'interested');
  expect(await read(ids[0])).toMatchObject({ status: 'qualified', plan: { step: 1 } });
});

test('a call that nobody answers ends no follow-up that is still to come, nor one that nothing would replace', async () => {
  const [tonight, { leadId: won }] = [await leadWith({ followUpAt: inHours(5) }), await student()];
  await change(won, { followUpAt: inHours(-1) });
  const callBoth = async (how) => {
    for (const id of [tonight, won]) {
      await api.owner.post(`/api/leads/${id}/contacts`, { channel: 'call' });
      await outcome(id, how);
    }
  };
  await callBoth('no-answer');
  expect(await reasons()).toEqual([
    [won, 'follow-up'],
    [tonight, 'later'],
  ]);
  await callBoth('call-back');
  expect(await today()).toMatchObject({ items: [], quiet: 0 });
});

test('a follow-up that staff have set in place of a long overdue one stays in Today when a merge is undone', async () => {
  await importer.begin('Name,Phone,Follow up\nMeena,9829000002,2020-01-15');
  const [{ id }] = (await list({ view: 'quiet' })).items;
  const otherId = await leadWith({ followUpAt: inHours(48) });
  await api.owner.post(`/api/leads/${id}/merge`, { otherId });
  await change(id, { followUpAt: inHours(2) });
  await api.owner.post(`/api/leads/${id}/unmerge`, { otherId });
  expect(await reasons()).toEqual([[id, 'later']]);
});

test('a chat in the morning leaves the afternoon’s follow-up, and a call that was never finished hides no later one', async () => {
  const id = await leadWith({ followUpAt: inHours(3) });
  await api.owner.post(`/api/leads/${id}/contacts`, { channel: 'whatsapp' });
  expect(await reasons()).toEqual([[id, 'later']]);
  await clock.pass(4);
  await api.owner.post(`/api/leads/${id}/contacts`, { channel: 'call' });
  await clock.pass(24);
  await outcome(id, 'no-answer');
  expect([await reasons(), (await read(id)).plan.step]).toEqual([[], 2]);
});

test('a fee leaves when it is paid, asked for or promised', async () => {
  const [paying, asked, promising] = [await student(), await student(), await student()];
  await paying.pay(119_500);
  expect((await today()).items.map(({ detail }) => detail)).toEqual(['₹500', '₹1,20,000', '₹1,20,000']);
  await paying.pay(500);
  await outcome(asked.leadId, 'no-answer');
  await change(promising.leadId, { followUpAt: inHours(240) });
  expect(await reasons()).toEqual([]);
  await clock.pass(72);
  expect(await reasons()).toEqual([[asked.leadId, 'fee']]);
});

test('an import floods nothing and starts no plan, and its undo leaves a live lead new', async () => {
  const { leadId, phone } = await enquire();
  const day = await readToday(api.db);
  const rows = [
    'Name,Phone,Status,Follow up,Fee,Paid',
    'Ravi,9829000001,,,,',
    `Meena,9829000002,contacted,${addDays(day, -40)},,`,
    `Kiran,9829000003,contacted,${addDays(day, 2)},,`,
    'Tara,9829000004,won,,30000,10000',
    `Asha,${phone},qualified,,,`,
  ];
  const importId = await importer.begin(rows.join('\n'));
  expect((await api.owner.get('/api/dues')).json().items).toHaveLength(1);
  expect([await reasons(), (await list({ view: 'quiet' })).items.map(({ name }) => name).toSorted()]).toEqual(
    [[], ['Asha', 'Meena', 'Ravi']],
  );
  await importer.undo(importId);
  await api.runJobs();
  expect([await reasons(), (await today()).quiet]).toEqual([[[leadId, 'new']], 0]);
});

test('a counsellor has their own and nobody’s, and only the owner has the figures', async () => {
  const meera = await api.staff('counsellor', 'meera');
  const [own, owner] = [(await meera.get('/api/me')).json().id, (await api.owner.get('/api/me')).json().id];
  const [hers, his, nobodys] = [
    await leadWith({ assigneeId: own }),
    await leadWith({ assigneeId: owner }),
    await leadWith(),
  ];
  const seen = async () => {
    const { items, total } = await today(meera);
    return [total, ...items.map(({ lead }) => lead.id)];
  };
  expect(await seen()).toEqual([2, hers, nobodys]);
  await api.owner.patch('/api/desk', { counsellorsSeeAll: false });
  expect(await seen()).toEqual([1, hers]);
  expect((await meera.post('/api/leads/plan', { ids: [his] })).statusCode).toBe(403);
  expect((await meera.delete(`/api/leads/${his}/plan`)).statusCode).toBe(403);
  expect((await meera.get('/api/today/figures')).statusCode).toBe(403);

  await outcome(hers, 'call-back', meera);
  await (await student({ assigneeId: own })).pay(20_000);
  const figures = async () => (await api.owner.get('/api/today/figures')).json();
  expect(await figures()).toMatchObject({
    total: { newLeads: 4, calls: 1, admissions: 1, collected: 20_000, overdue: 100_000 },
    people: [
      { name: 'admin', values: { newLeads: 1, calls: 0 } },
      {
        name: 'meera',
        values: { newLeads: 2, calls: 1, admissions: 1, collected: 20_000, overdue: 100_000 },
      },
      { name: 'Nobody', values: { newLeads: 1 } },
    ],
  });
  await clock.pass(13);
  expect((await figures()).total).toMatchObject({ newLeads: 0, calls: 0 });
});
