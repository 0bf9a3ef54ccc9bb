// People keep a list, change it, and import it again.
import { beforeEach, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { deskOf } from '../../testing/desk';
import { forgetLeads, importerOf } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { send, leads, undo, begin, recent } = importerOf(api);
const { enquire, change, list, read } = deskOf(api);
beforeEach(() => forgetLeads(api.db));

const exported = async (query = '') => (await api.owner.get(`/api/leads/export?format=csv${query}`)).body;
const names = async () => (await leads()).map(({ name }) => name);

/** Imports a file, and holds its preview to the same report. */
async function foreseeAndSend(file, query = '') {
  const foreseen = await send(file, `?dryRun=true${query}`);
  expect(await send(file, `?dryRun=false${query}`)).toEqual(foreseen);
  return foreseen;
}

async function undoNow(id) {
  await undo(id);
  await api.runJobs();
}

test('siblings on one phone are two leads, each with their own status, and a note says so', async () => {
  const report = await foreseeAndSend('Name,Phone,Status\nAsha,9414000001,Qualified\nKabir,9414000001,Won');
  expect(report).toMatchObject({
    added: 2,
    notes: [expect.stringMatching(/^Row 3: Someone with another name/)],
  });
  expect(await leads()).toMatchObject([{ status: 'qualified' }, { status: 'won' }]);
});

test("pupils on their school's phone are a lead each, even with one first name, and again the same", async () => {
  const pupils = ['Rahul Jain', 'Rahul Soni', 'Tara', 'Om', 'Ira', 'Dev', 'Yash', 'Zoya'];
  const file = ['Name,Phone', ...pupils.map((name) => `${name},0141-2345678`)].join('\n');
  expect([(await foreseeAndSend(file)).added, (await foreseeAndSend(file)).added]).toEqual([8, 0]);
  expect(await names()).toEqual(pupils);
});

test("the preview follows a person's rows however far apart they stand", async () => {
  const strangers = Array.from({ length: 450 }, (_, at) => `Person,${9100000000 + at},,`);
  const file = [
    'Name,Phone,Email,Status',
    'Om,9414000001,,Won',
    ...strangers,
    'O. Vyas,9414000001,om@example.com,',
    'Papa,,om@example.com,Lost',
  ];
  expect(await foreseeAndSend(file.join('\n'))).toMatchObject({ added: 451, merged: 2 });
  expect((await list({ q: 'om@' })).items).toMatchObject([{ status: 'won', enquiryCount: 3 }]);
});

test.each(['Name,Phone\nAsha,PHONE', 'Name,Phone,Course,Status\nAsha,PHONE,Hacking,New'])(
  '%j leaves a customer Won',
  async (file) => {
    const { leadId, phone } = await enquire({ topic: 'SOC' });
    await change(leadId, { status: 'won' });
    await foreseeAndSend(file.replace('PHONE', phone));
    expect(await leads()).toMatchObject([{ status: 'won' }]);
  },
);

test("undoing Monday's list keeps those who are also in Friday's, until that is undone too", async () => {
  const list1 = ['Name,Phone,Status', 'Om,9414000001,Won', 'Tara,9414000002,'];
  const monday = await begin([...list1, 'Ira,9414000003,'].join('\n'));
  const friday = await begin([...list1, 'Dev,9414000004,'].join('\n'));
  await undoNow(monday);
  expect([await names(), (await recent())[1]]).toMatchObject([
    ['Om', 'Tara', 'Dev'],
    { removed: 1, leadsKept: 2 },
  ]);
  await undoNow(friday);
  expect([await names(), await api.db.selectFrom('admissions').selectAll().execute()]).toEqual([[], []]);
});

describe('an updated list', () => {
  const file = (status, followUp = '') => `Name,Phone,Status,Follow-up\nOm,9414000001,${status},${followUp}`;
  const changed = {
    merged: 1,
    conflicts: { count: 0 },
    notes: [expect.stringContaining('takes the status')],
  };

  test('changes what only files have set, and says so', async () => {
    await send(file('Lost'));
    expect(await foreseeAndSend(file('Qualified'))).toMatchObject(changed);
    expect(await foreseeAndSend(file('Qualified', '2031-01-15 10:00'))).toMatchObject(changed);
    expect(await leads()).toMatchObject([{ status: 'qualified', followUpAt: new Date('2031-01-15T04:30Z') }]);
  });

  test("asks where it differs from staff's work, which stays unless someone says otherwise", async () => {
    await send(file('Contacted'));
    await change((await leads())[0].id, { status: 'qualified' });
    const conflicts = { count: 1, items: [{ row: 2, field: 'status', inFile: 'lost', atDesk: 'qualified' }] };
    expect([await foreseeAndSend(file('Lost')), await leads()]).toMatchObject([
      { conflicts },
      [{ status: 'qualified' }],
    ]);
    await foreseeAndSend(file('Lost'), '&replacesStaffWork=true');
    expect(await leads()).toMatchObject([{ status: 'lost' }]);
  });

  test("takes back a file's win only when told to, and never one of the desk", async () => {
    await send(file('Won'));
    const [{ id }] = await leads();
    expect([await send(file('Lost')), await read(id)]).toMatchObject([
      { conflicts: { count: 1 } },
      { status: 'won' },
    ]);
    const refund = await begin(file('Lost'), { replacesStaffWork: true });
    expect(await read(id)).toMatchObject({ status: 'lost', wins: [] });
    await undoNow(refund);
    expect(await read(id)).toMatchObject({ status: 'won', wins: { length: 1 } });
    await change(id, { amount: 5000 });
    const { notes } = await foreseeAndSend(file('Lost'), '&replacesStaffWork=true');
    expect([notes, await read(id)]).toMatchObject([
      [expect.stringContaining('won at the desk')],
      { status: 'won', wins: [{ amount: 5000 }] },
    ]);
  });

  test.each([
    ['2027-01-15', '2027-01-15T18:00'],
    ['16/01/2027', '2027-01-16T15:00'],
    ['02/01/2027 4 PM', '2027-01-02T16:00'],
    ['27/11/2026 10.30 am', '2026-11-27T10:30'],
  ])('a follow-up of %s is due at %s', async (typed, due) => {
    await send(file('', typed), '?dateOrder=day-first');
    expect(await leads()).toMatchObject([{ followUpAt: new Date(`${due}+05:30`) }]);
  });
});

test.each(['corrected', 'marked as spam'])(
  'a list with a new column doubles nobody who was %s',
  async (how) => {
    await send('Name,Phone\nOm,9414000001');
    const [{ id }] = await leads();
    if (how === 'corrected')
      await api.owner.put(`/api/leads/${id}/details`, { name: 'Om', phone: '9414000002' });
    else await api.owner.post('/api/leads/spam', { ids: [id] });
    expect([await foreseeAndSend('Name,Phone,City\nOm,9414000001,Kota'), await names()]).toMatchObject([
      { added: 0 },
      ['Om'],
    ]);
  },
);

describe('an export', () => {
  test('that brings back an erased student counts their rupees once, before its undo and after', async () => {
    const { leadId } = await enquire();
    await change(leadId, { status: 'won', amount: 40_000 });
    const file = await exported();
    await api.owner.delete(`/api/leads/${leadId}`);
    const revenue = async () => (await api.owner.get('/api/results')).json().total.revenue;
    const id = await begin(file);
    expect([await revenue(), await read((await leads())[0].id)]).toMatchObject([
      40_000,
      { wins: { length: 1 } },
    ]);
    await undoNow(id);
    expect([await revenue(), await names()]).toEqual([40_000, []]);
  });

  test('with a status that was edited in one of its rows changes that lead', async () => {
    const { phone } = await enquire();
    await enquire({ phone, message: 'Again' });
    const [headings, first, second] = parse(await exported(), { bom: true });
    const edited = second.with(headings.indexOf('Status'), 'Qualified').with(0, 'Asha M');
    expect(await foreseeAndSend(stringify([headings, first, edited]))).toMatchObject({
      merged: 1,
      skipped: 1,
      notes: [expect.stringContaining('keeps the details'), expect.stringContaining('takes the status')],
    });
    expect(await leads()).toMatchObject([{ status: 'qualified' }]);
  });

  test.each(['', '&form=contact'])('%j brings an empty site the whole lead', async (filter) => {
    const batch = {
      course: 'SOC',
      interest: 'soc-analyst',
      date: filter ? '2199-01-01' : '2199-02-01',
      capacity: 5,
    };
    const batchId = (await api.owner.post('/api/lists/batches', batch)).json().id;
    const { leadId, phone } = await enquire({ email: 'asha@example.com' });
    await enquire({ phone, form: 'contact', message: 'Do not call' });
    await api.owner.put(`/api/leads/${leadId}/details`, {
      name: 'Asha',
      phone,
      email: 'asha@example.com',
      otherContacts: ['9414000009'],
    });
    await change(leadId, { status: 'won', amount: 40_000, batchId, assigneeId: 1 });
    await change(leadId, { followUpAt: '2031-01-01T05:00:00Z' });
    const [before, file] = [await read(leadId), await exported(filter)];

    await forgetLeads(api.db);
    expect(await foreseeAndSend(file)).toMatchObject({ added: 1, notes: [] });
    const { email, otherContacts, followUpAt, wins } = before;
    expect(await read((await leads())[0].id)).toMatchObject({
      status: 'won',
      doNotContact: false,
      email,
      otherContacts,
      followUpAt,
      wins: [{ amount: 40_000, interest: 'soc-analyst', batchId, wonAt: wins[0].wonAt }],
    });
  });
});
