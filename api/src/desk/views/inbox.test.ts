import { describe, expect, test } from '@jest/globals';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import { deskOf, idsOf, newPhone } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const { enquire, change, list } = deskOf(api);

describe('views', () => {
  test("Due today holds the overdue and runs to the site's midnight, longest overdue first", async () => {
    const today = dayOf(new Date(), 'Asia/Kolkata');
    const ids = [];
    for (const time of [`${today}T23:59`, `${addDays(today, 1)}T00:00`, '2020-01-01T10:00']) {
      const { leadId } = await enquire();
      await change(leadId, { followUpAt: `${time}:00+05:30` });
      ids.push(leadId);
    }
    const first = await list({ view: 'due', limit: '1' });
    const second = await list({ view: 'due', limit: '1', cursor: first.next });
    expect([idsOf(first), idsOf(second), second.next]).toEqual([[ids[2]], [ids[0]], null]);
    expect([first.total, first.counts.due]).toEqual([2, 2]);
  });

  test('New holds the unanswered, Mine is each counsellor’s own, and with no view all are listed', async () => {
    const meera = await api.staff('counsellor', 'meera');
    const [, { id: assigneeId }] = (await meera.get('/api/leads/assignees')).json();
    const [waiting, hers] = [await enquire({ name: 'Viewed' }), await enquire({ name: 'Viewed' })];
    await change(hers.leadId, { status: 'contacted', assigneeId });

    expect(idsOf(await list({ q: 'Viewed', view: 'new' }))).toEqual([waiting.leadId]);
    expect(idsOf(await list({ q: 'Viewed', status: 'contacted' }))).toEqual([hers.leadId]);
    expect(idsOf(await list({ q: 'Viewed' }))).toEqual([hers.leadId, waiting.leadId]);
    expect(await list({ view: 'mine' }, meera)).toMatchObject({
      items: [{ assigneeName: 'meera' }],
      counts: { mine: 1 },
    });
    expect(await list({ view: 'mine' })).toMatchObject({ items: [], counts: { mine: 0 } });
  });

  test('Spam is listed apart, and can be searched', async () => {
    const spam = await enquire({ name: 'Trapped', website: 'x' });
    const real = await enquire({ name: 'Trapped not' });
    const found = async (query) => idsOf((await api.owner.get(`/api/enquiries?q=trapped&${query}`)).json());
    expect([await found('spam=true'), await found('spam=false')]).toEqual([[spam.id], [real.id]]);
    expect(await found('')).toEqual([real.id, spam.id]);
  });
});

describe('search', () => {
  test.each([
    '+91 98290 12345',
    '098290-12345',
    '९८२९०१२३४५',
    '98290 1',
    '0091 98290',
    '(98290) 12345',
    '\u202A+91 98290\u201112345\u202C',
    'KAVITA  rao',
    'k.rao@',
    'कविता',
  ])('finds a lead by %s', async (q) => {
    const { leadId } = await enquire({ name: 'Kavita Rao', phone: '9829012345' });
    await enquire({ name: 'कविता', phone: '9829012345', email: 'K.Rao@example.com' });
    expect(idsOf(await list({ q }))).toEqual([leadId]);
  });

  test.each(['%', '_', '\\', "'; select", '+++'])('takes %s as those very characters', async (q) => {
    expect(await list({ q })).toMatchObject({ items: [], total: 0 });
  });

  test('counts every match, or stops where it is asked to', async () => {
    for (let count = 0; count < 4; count++) await enquire({ name: 'Counted' });
    expect((await list({ q: 'Counted', limit: '1' })).total).toBe(4);
    expect((await list({ q: 'Counted', limit: '1', countUpTo: '3' })).total).toBe(3);
  });
});

describe('filters', () => {
  test('a lead is found by the form, topic, interest or source of any of its enquiries', async () => {
    const phone = newPhone();
    const { leadId } = await enquire({
      phone,
      form: 'service',
      topic: 'PCI DSS audit',
      interests: ['pci-dss'],
      utm_source: 'LinkedIn',
    });
    await enquire({ phone, form: 'event', topic: 'Open day' });
    for (const filter of [
      { form: 'service' },
      { topic: 'dss AUDIT' },
      { topic: 'pci-dss' },
      { source: 'linkedin' },
    ]) {
      expect(idsOf(await list(filter))).toEqual([leadId]);
    }
    expect(idsOf(await list({ form: 'event', source: 'linkedin' }))).toEqual([]);
    expect((await api.owner.get('/api/leads/filters')).json()).toEqual({
      forms: ['hero', 'event', 'service'],
      topics: ['Open day', 'PCI DSS audit'],
      sources: ['direct', 'linkedin'],
      campaigns: [],
      batches: [],
    });
  });

  test("dates are the site's days: 19:00 UTC on the 14th is the 15th", async () => {
    const { leadId } = await enquire({}, '2025-01-14T19:00:00Z');
    expect(idsOf(await list({ from: '2025-01-15', to: '2025-01-15' }))).toEqual([leadId]);
    expect(idsOf(await list({ to: '2025-01-14' }))).toEqual([]);
  });

  test.each(['from=15/01/2025', 'to=2025-02-30', 'from=0000-01-01', 'view=old', 'cursor=x'])(
    '%s gets a 400',
    async (query) => {
      expect((await api.owner.get(`/api/leads?${query}`)).statusCode).toBe(400);
    },
  );
});

test('the counts stay exact through changes made at once, and do not pile up', async () => {
  const counsellor = await api.staff('counsellor');
  const sent = await Promise.all(
    Array.from({ length: 80 }, (_, index) => enquire(index % 8 ? {} : { website: 'x' })),
  );
  const ids = sent.flatMap(({ leadId }) => leadId ?? []);
  const spam = sent.filter(({ leadId }) => !leadId);
  await Promise.all([
    api.owner.patch('/api/leads', { ids: ids.slice(5), status: 'won', assigneeId: 1 }),
    api.owner.post(`/api/leads/${ids[0]}/merge`, { otherId: ids[1] }),
    api.owner.delete(`/api/leads/${ids[2]}`),
    api.owner.delete(`/api/enquiries/${spam[0].id}`),
    counsellor.post(`/api/enquiries/${spam[1].id}/restore`),
  ]);

  const { rows } = await sql`
    select count(*) filter (where status = 'new') as new, count(*) filter (where assignee_id = 1) as mine,
      count(*) as all, (select count(*) from enquiries where lead_id is null) as spam
    from leads where merged_into is null`.execute(api.db);
  for (const { counts } of [...(await Promise.all([list(), list(), list()])), await list()]) {
    expect([counts]).toMatchObject(rows);
  }
  expect((await list({ status: 'won' })).total).toBe(65);
  expect((await api.db.selectFrom('leadTallies').selectAll().execute()).length).toBeLessThan(20);
});

test.each(['Uma  Sethi', 'Uma\u00A0Sethi'])('the name %j is found by its words', async (name) => {
  const { leadId } = await enquire({ name });
  expect(idsOf(await list({ q: 'uma sethi' }))).toContain(leadId);
});

test('a filter that is left blank is no filter', async () => {
  await enquire();
  for (const path of ['/api/leads', '/api/enquiries']) {
    const blank = await api.owner.get(`${path}?q=&status=&limit=&cursor=`);
    expect(blank.json()).toEqual((await api.owner.get(path)).json());
  }
});

test('paging goes on past a lead whose imported date is before 1970', async () => {
  const older = await enquire({ name: 'Dated' }, '1965-01-20T00:00:00Z');
  await enquire({ name: 'Dated' }, '1966-01-20T00:00:00Z');
  const { next } = await list({ q: 'Dated', limit: '1' });
  expect(idsOf(await list({ q: 'Dated', cursor: next }))).toEqual([older.leadId]);
});
