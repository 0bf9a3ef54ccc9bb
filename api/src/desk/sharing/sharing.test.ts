import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createOutbox } from '../../platform/outbox/outbox';
import { REACTIONS } from '../../reactions';
import { deskOf, idsOf, newPhone } from '../../testing/desk';
import { useTestApi } from '../../testing/test-api';
import { readEnquiry } from '../../leads/intake/read-enquiry';
import { takeEnquiry } from '../../leads/intake/take-enquiries';
import { deskMinutesAgo, whenOpen } from '../../leads/desk-hours';
import { markLateLeads } from './late-leads';
import { remindOfFollowUps } from './reminders';

const api = useTestApi();
const { enquire, change, list, read, story } = deskOf(api);
const ALWAYS = [0, 1, 2, 3, 4, 5, 6].map((day) => ({ day, opens: '00:00', closes: '24:00' }));
const setRules = (...rules) => api.owner.put('/api/assignment', { rules });
const setDesk = (settings) => api.owner.patch('/api/desk', settings);
const published = async (name) =>
  (await api.db.selectFrom('outbox').select('data').where('name', '=', name).execute()).map(
    ({ data }) => Object(data).leadId,
  );

let meera, ravi;
beforeAll(async () => {
  for (const username of ['meera', 'ravi']) await api.staff('counsellor', username);
  const ids = (await api.owner.get('/api/leads/assignees')).json().map(({ id }) => id);
  [meera, ravi] = [
    { ...(await api.logIn('meera')), id: ids[1] },
    { ...(await api.logIn('ravi')), id: ids[2] },
  ];
});
beforeEach(async () => {
  await api.runJobs();
  await api.db.deleteFrom('leads').execute();
  await setRules();
  await setDesk({
    hours: ALWAYS,
    counsellorsSeeAll: true,
    editorsSeeResults: false,
  });
});

describe('rules', () => {
  async function whoGets(...sent) {
    const names = [];
    for (const fields of sent) {
      const { leadId } = await enquire(fields);
      await api.runJobs();
      names.push((await read(leadId)).assigneeName);
    }
    return names;
  }

  test('the first that matches shares leads in turn, and saving again keeps the turn', async () => {
    const rules = [
      { interests: ['pci'], sources: ['fair'], people: [1] },
      { interests: ['pci', 'soc-analyst'], people: [meera.id, ravi.id] },
    ];
    expect((await setRules(...rules)).json()).toEqual({ rules });
    const pci = { interests: ['pci'] };
    expect(await whoGets(pci, { ...pci, utm_source: 'Fair' }, {}, { topic: 'SOC Analyst' }, pci)).toEqual([
      'meera',
      'admin',
      null,
      'ravi',
      'meera',
    ]);
    await setRules(...rules);
    expect(await whoGets(pci)).toEqual(['ravi']);
    expect((await setRules({ people: [9999] })).json().fields).toHaveProperty(['rules.0.people']);
  });

  test('whoever is away is skipped, and someone who returns stays with their counsellor', async () => {
    await setRules({ people: [meera.id, ravi.id] }, { people: [1] });
    const away = (client, { id }, isAway) => client.put(`/api/desk/away/${id}`, { isAway });
    const phone = newPhone();
    expect(await whoGets({ phone })).toEqual(['meera']);
    await change((await list()).items[0].id, { status: 'won' });
    expect([(await away(ravi, meera, true)).statusCode, (await away(meera, meera, true)).statusCode]).toEqual(
      [403, 200],
    );
    expect(await whoGets({}, {}, { phone, message: 'Again' })).toEqual(['ravi', 'ravi', 'meera']);
    await away(api.owner, ravi, true);
    expect(await whoGets({})).toEqual(['admin']);
    for (const person of [meera, ravi]) await away(person, person, false);
  });

  test('turns are fair when replicas react at once', async () => {
    await setRules({ people: [1, meera.id, ravi.id] });
    const replicas = [1, 2, 3].map(() => createOutbox(() => api.context, REACTIONS));
    await Promise.all(
      Array.from({ length: 30 }, (_, index) => enquire().then(() => replicas[index % 3].dispatch())),
    );
    const shares = await Promise.all(
      [1, meera.id, ravi.id, 'nobody'].map(async (assignee) => (await list({ assignee })).total),
    );
    expect(shares).toEqual([10, 10, 10, 0]);
  });
});

describe('late leads', () => {
  async function letMinutesPass(minutes) {
    await api.runJobs();
    await sql`update waiting_leads set since = since - make_interval(mins => ${minutes})`.execute(api.db);
    await markLateLeads.run(api.context, {});
    return published('lead-late');
  }

  test('one that nobody touched is marked and told of once; a called, walk-in or imported one is not', async () => {
    const [ignored, called] = [await enquire(), await enquire()];
    await api.owner.post('/api/leads', { name: 'Om', phone: newPhone() });
    await takeEnquiry(api.db, {
      enquiry: { ...readEnquiry({ name: 'Ira', phone: newPhone() }), channel: 'import' },
    });
    expect(await letMinutesPass(4)).toEqual([]);
    await change(ignored.leadId, { assigneeId: ravi.id });
    await ravi.post(`/api/leads/${called.leadId}/contacts`, { channel: 'call' });
    expect(await letMinutesPass(2)).toEqual([ignored.leadId]);
    await enquire({ phone: ignored.phone, message: 'Anyone there?' });
    expect([await letMinutesPass(60), (await read(ignored.leadId)).isLate]).toEqual([[], true]);
    expect(await story(ignored.leadId)).toContain('late Nobody answered within 5 minutes.');

    await change(ignored.leadId, { status: 'lost', lostReason: 'Too slow' });
    await enquire({ phone: ignored.phone, message: 'One more try' });
    expect([await letMinutesPass(1), (await read(ignored.leadId)).isLate]).toEqual([[], false]);
    expect(await letMinutesPass(5)).toEqual([ignored.leadId]);
  });

  test("only the desk's hours count", async () => {
    const hours = [1, 6].map((day) => ({ day, opens: '10:00', closes: '16:00' }));
    const india = (time) => new Date(`2027-01-${time}+05:30`);
    const since = (time) => deskMinutesAgo(5, india(time), hours, 'Asia/Kolkata');
    expect(['17T12:00', '18T10:03', '18T10:05', '18T15:00'].map(since)).toEqual(
      ['16T15:55', '16T15:58', '18T10:00', '18T14:55'].map(india),
    );
    expect(['16T16:00', '18T11:00'].map((time) => whenOpen(india(time), hours, 'Asia/Kolkata'))).toEqual(
      ['18T10:00', '18T11:00'].map(india),
    );

    await setDesk({ hours: [] });
    await enquire();
    expect(await letMinutesPass(10_000)).toEqual([]);
    expect(
      (await setDesk({ hours: [{ day: 1, opens: '18:00', closes: '09:00' }] })).json().message,
    ).toContain('before it closes');
  });
});

test('a follow-up reminds once when it is due, and again if it is set anew', async () => {
  const [due, later] = [await enquire(), await enquire()];
  const inMinutes = (minutes) => ({ followUpAt: new Date(Date.now() + minutes * 60_000).toISOString() });
  await change(later.leadId, inMinutes(60));
  for (const minutes of [-2, -1]) {
    await change(due.leadId, inMinutes(minutes));
    await remindOfFollowUps.run(api.context, {});
    await remindOfFollowUps.run(api.context, {});
  }
  expect(await published('follow-up-due')).toEqual([due.leadId, due.leadId]);
});

test.each([
  ['no-answer', 'new', 2],
  ['call-back', 'contacted', 24],
  ['demo-booked', 'qualified', 48],
  ['not-interested', 'lost', null],
])(
  'the outcome %s is noted on the call, leaves the lead %s, and proposes a follow-up',
  async (outcome, status, hours) => {
    const { leadId } = await enquire();
    await ravi.post(`/api/leads/${leadId}/contacts`, { channel: 'call' });
    const { proposedFollowUpAt: at } = (await ravi.post(`/api/leads/${leadId}/outcome`, { outcome })).json();
    const lead = await read(leadId);
    expect(lead.history.filter(({ kind }) => kind === 'contact')).toMatchObject([{ detail: outcome }]);
    expect([
      lead.status,
      lead.followUpAt,
      at && Math.round((Date.parse(at) - Date.now()) / 3_600_000),
    ]).toEqual([status, null, hours]);
  },
);

test('leads are filtered by campaign and by batch', async () => {
  const batch = 'SOC Analyst, batch of 4 January 2027';
  const [a, b] = [await enquire({ utm_campaign: 'New Year' }), await enquire({ topic: batch })];
  await enquire({ topic: batch.replace('4', '14') });
  expect([idsOf(await list({ campaign: 'new year' })), idsOf(await list({ batch }))]).toEqual([
    [a.leadId],
    [b.leadId],
  ]);
  expect((await api.owner.get('/api/leads/filters')).json()).toMatchObject({
    campaigns: ['new year'],
    batches: expect.arrayContaining([batch]),
  });
});

describe('what the owner allows', () => {
  test('exporting, and Results for an editor', async () => {
    const [{ leadId }, editor] = [await enquire(), await api.staff('editor')];
    const answers = async () =>
      (
        await Promise.all([
          ravi.get('/api/leads/export?format=csv'),
          ravi.get(`/api/leads/${leadId}/export`),
          editor.get('/api/results'),
          editor.get('/api/leads'),
        ])
      ).map(({ statusCode }) => statusCode);
    expect(await answers()).toEqual([403, 403, 403, 403]);
    await setDesk({ counsellorsExport: true, editorsSeeResults: true });
    expect(await answers()).toEqual([200, 200, 200, 403]);
  });

  test("a counsellor who is kept to their own leads neither sees nor changes anyone else's", async () => {
    const own = await enquire();
    const other = await enquire({ name: 'Hidden', email: 'hidden@example.com' });
    await enquire({ phone: own.phone, email: 'shared@example.com' });
    await enquire({ name: 'Hidden', phone: other.phone, email: 'shared@example.com' });
    const spam = await enquire({ name: 'Hidden', website: 'x' });
    await change(own.leadId, { assigneeId: ravi.id });
    await change(other.leadId, { assigneeId: meera.id });
    await setDesk({ counsellorsSeeAll: false, counsellorsExport: true });

    const reads = [
      'leads',
      'leads?q=hidden',
      'enquiries',
      'enquiries?spam=true',
      'leads/export?format=csv',
      'leads/export?format=csv&view=spam',
      `leads/${own.leadId}`,
      'leads/known?email=shared@example.com',
    ];
    for (const path of reads) {
      const { statusCode, body } = await ravi.get(`/api/${path}`);
      expect([path, statusCode, /hidden/i.test(body)]).toEqual([path, 200, false]);
    }
    expect(await list({}, ravi)).toMatchObject({ total: 1, counts: { new: 1, all: 1, spam: 0 } });
    expect((await ravi.get('/api/leads/ids')).json().ids).toEqual([own.leadId]);

    const refused = await Promise.all([
      ravi.get(`/api/leads/${other.leadId}`),
      ravi.get(`/api/leads/${own.leadId}/merge?otherId=${other.leadId}`),
      ravi.patch(`/api/leads/${other.leadId}`, { assigneeId: ravi.id }),
      ravi.patch('/api/leads', { ids: [own.leadId, other.leadId], status: 'won' }),
      ravi.post(`/api/leads/${own.leadId}/merge`, { otherId: other.leadId }),
      ravi.post('/api/leads/spam', { ids: [other.leadId] }),
      ravi.post(`/api/enquiries/${other.id}/split`),
      ravi.post(`/api/enquiries/${spam.id}/restore`),
      ravi.post('/api/leads', { name: 'Someone', phone: other.phone }),
    ]);
    expect(new Set(refused.map(({ statusCode }) => statusCode))).toEqual(new Set([403]));
    await ravi.post(`/api/enquiries/${own.id}/split`);
    expect((await list({}, ravi)).total).toBe(2);
  });
});
