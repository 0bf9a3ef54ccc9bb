import { beforeEach, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { sql } from 'kysely';
import { readSheet } from 'read-excel-file/node';
import { readEnquiry } from '../../leads/intake/read-enquiry';
import { takeEnquiry } from '../../leads/intake/take-enquiries';
import { forgetLeads, importerOf, importFile, sendFile, workbook } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { send, enquiries, leads, leadPath, recent, undo, enquire, preview, begin } = importerOf(api);
beforeEach(() => forgetLeads(api.db));

const CLEAN = 'Name,Phone,Email\nRenée Rao,9876543210,renee@example.com\nRavi,+919000000002,\n';

test('a preview stores nothing and tells what the import then does; a second import adds no copy', async () => {
  await api.visitor.post('/api/enquiries', { name: 'Renée', email: 'RENEE@example.com' });
  const foreseen = await send(CLEAN, '?dryRun=true');
  expect([foreseen.added, foreseen.merged, (await enquiries()).length]).toEqual([1, 1, 1]);
  expect(await send(CLEAN)).toEqual(foreseen);
  expect(await send(CLEAN)).toMatchObject({
    added: 0,
    merged: 2,
    notes: [expect.stringContaining('no second copy')],
  });
  expect(await enquiries()).toHaveLength(3);
});

test('keeps what it does not understand, takes nobody for spam, and notifies nobody', async () => {
  api.context.config.webhook = { url: 'http://127.0.0.1/never-called', secret: 'secret' };
  const { notes } = await send(
    'Name,Mobile,WhatsApp,Status,Website\nAsha,9876543210,9000000001,Hot,example.com',
  );
  api.context.config.webhook = undefined;
  expect(notes).toEqual([expect.stringContaining('"Status" is not new')]);
  expect(await enquiries()).toMatchObject([
    {
      phone: '+919876543210',
      spamReason: null,
      extra: { WhatsApp: '9000000001', Website: 'example.com', 'Status in the file': 'Hot' },
    },
  ]);
  expect(await api.db.selectFrom('deliveries').selectAll().execute()).toEqual([]);
});

test('a lead that is here keeps its status, and takes a wish not to be contacted', async () => {
  await send('Name,Phone,Status\nAsha,9876543210,Qualified');
  await send('Name,Phone,Status,Do not contact\nAsha,9876543210,New,Yes');
  expect(await leads()).toMatchObject([{ status: 'qualified', doNotContact: true }]);
});

test('an export that is edited to "Do not contact" marks the lead, and no edit unmarks it', async () => {
  await send('Name,Phone\nAsha,9876543210');
  const exported = (await api.owner.get('/api/leads/export?format=csv')).body;
  const [headings, row] = parse(exported, { bom: true });
  const edited = (answer) => stringify([headings, row.with(headings.indexOf('Do not contact'), answer)]);

  expect(await send(edited('yes'))).toMatchObject({
    merged: 1,
    skipped: 0,
    notes: [expect.stringContaining('is now marked "Do not contact"')],
  });
  for (const answer of ['yes', 'no'])
    expect(await send(edited(answer))).toMatchObject({ merged: 0, skipped: 1 });
  expect(await leads()).toMatchObject([{ doNotContact: true }]);
  expect(await enquiries()).toHaveLength(1);
});

test('an import that the database cuts short is completed later, with no row twice', async () => {
  const rows = Array.from({ length: 450 }, (_, at) => `Person ${at},${9100000000 + at}`);
  await sql`alter table enquiries add constraint breaks check (name <> 'Person 300')`.execute(api.db);
  const answer = await importFile(api.owner, ['Name,Phone', ...rows].join('\n'));
  await sql`alter table enquiries drop constraint breaks`.execute(api.db);
  expect([answer.statusCode, answer.json().message]).toEqual([
    503,
    expect.stringContaining('will be completed'),
  ]);
  expect(await recent()).toMatchObject([{ state: 'running', rows: 450, rowsDone: 200 }]);
  expect((await undo((await recent())[0].id)).statusCode).toBe(409);

  await api.runJobs();
  expect(await recent()).toMatchObject([{ state: 'done', rowsDone: 450, added: 450, merged: 0 }]);
  expect(await enquiries()).toHaveLength(450);
});

test('a list of customers who were won does not put them back among the new leads', async () => {
  await send('Name,Phone,Status\nAsha,9876543210,Won');
  await send('Name,Phone,Course,Status\nAsha,9876543210,SOC,Won');
  expect(await leads()).toMatchObject([{ status: 'won', topic: 'SOC' }]);
});

test("says so when a merged row's follow-up is not taken", async () => {
  await send('Name,Phone,Status\nRavi,9000000002,Lost');
  const { notes } = await send('Name,Phone,Follow-up\nR. Kumar,9000000002,2031-01-15', '?dryRun=true');
  expect(notes).toEqual([expect.stringMatching(/^Row 2: The lead is closed.* the follow-up is not taken/)]);
});

test("a person's latest status holds, in one file or two, until someone at the desk has worked on the lead", async () => {
  const file = (...rows) => ['Name,Mobile,Date,Status', ...rows].join('\n');
  await send(
    file(
      'Om,9414000001,2025-12-10,Won',
      'Om,9414000001,2025-12-04,Contacted',
      'Tara,9414000002,2025-12-05,Contacted',
      'Yash,9414000003,2025-12-06,Contacted',
    ),
  );
  await api.owner.patch(await leadPath(2), { status: 'qualified' });
  const later = file(
    'Om,9414000001,2025-12-01,Lost',
    'Tara,9414000002,2025-12-11,Enrolled',
    'Yash,9414000003,2025-12-12,Lost',
  );
  const foreseen = await send(later, '?dryRun=true');
  expect(await send(later)).toEqual(foreseen);
  expect(foreseen.notes).toEqual([
    expect.stringMatching(/^Row 2: The lead has later news/),
    expect.stringMatching(/^Row 3: .* takes the status/),
    expect.stringMatching(/^Row 4: .* set at the desk, and that stays/),
  ]);
  expect(await leads()).toMatchObject([{ status: 'won' }, { status: 'won' }, { status: 'qualified' }]);
  expect((await api.owner.get(await leadPath(0))).json().wins).toMatchObject([
    { wonAt: '2025-12-09T18:30:00.000Z' },
  ]);
});

test.each([
  ['City', 'Kota', { extra: { City: 'Kota' } }],
  ['Remarks', 'Paid in full', { message: 'Paid in full' }],
  ['Email', 'om@example.com', { email: 'om@example.com' }],
  ['Surname', 'Vyas', { name: 'Om Vyas' }],
  ['Date', '2025-01-15T00:00Z', { createdAt: new Date('2025-01-15') }],
])(
  'an undated list again, with a column %s, doubles nothing and reopens nothing',
  async (heading, cell, gained) => {
    await send('Name,Mobile,Course\nOm,9414000001,SOC');
    await api.owner.patch(await leadPath(0), { status: 'won' });
    expect(await send(`Name,Mobile,Course,${heading}\nOm,9414000001,SOC,${cell}`)).toMatchObject({
      added: 0,
      merged: 1,
    });
    expect([await enquiries(), await leads()]).toMatchObject([[gained], [{ status: 'won' }]]);
  },
);

test('an edited row of an old list reopens nothing, and a row about another course does', async () => {
  await send('Name,Mobile,Course,Remarks,Status\nOm,9414000001,SOC,Will pay,Won\nTara,9414000002,SOC,,Won');
  await send('Name,Mobile,Course,Remarks\nOm,9414000001,SOC,Has paid\nTara,9414000002,CEH,');
  expect(await leads()).toMatchObject([{ status: 'won' }, { status: 'new' }]);
});

test('a closed lead is not due, and a lost one has a reason, so that it can be saved', async () => {
  await send(
    'Name,Mobile,Status,Follow-up\nOm,9414000001,Won,2025-01-15\nTara,9414000002,Lost,2025-01-15\nYash,9414000003,Not interested,',
  );
  expect((await api.owner.get('/api/leads?view=due')).json().items).toEqual([]);
  expect((await leads()).map(({ lostReason }) => lostReason)).toEqual([
    null,
    'No reason given',
    'Not interested',
  ]);
});

test("Meta's download gives the platform and the form, and doubles no lead that its webhook brought", async () => {
  const enquiry = readEnquiry({ name: 'Om', phone: '9414000001' });
  await takeEnquiry(api.db, { enquiry: { ...enquiry, channel: 'meta', outsideId: 'meta:9100000000000001' } });
  const rows = [
    'id,created_time,campaign_name,form_name,platform,full_name,phone_number,lead_status',
    'l:9100000000000001,2025-03-04T10:00:00+05:30,Spring,SOC demo,fb,Om,p:+919414000001,CREATED',
    'l:9100000000000002,2025-03-04T11:00:00+05:30,Spring,SOC demo,ig,Tara,p:+919414000002,CREATED',
  ];
  const file = Buffer.from(`\uFEFF${rows.join('\n').replaceAll(',', '\t')}`, 'utf16le');
  expect(await send(file)).toMatchObject({ added: 1, skipped: 1, notes: [] });
  expect(await send(file)).toMatchObject({ added: 0, skipped: 2 });
  expect((await enquiries())[1]).toMatchObject({
    source: 'instagram',
    topic: 'SOC demo',
    outsideId: 'meta:9100000000000002',
    utm: { campaign: 'Spring' },
  });
});

test.each([
  ['google', 'google-ads'],
  ['justdial', 'justdial'],
] as const)("a column that is said to be %s's ids doubles no lead that it sent", async (channel, source) => {
  const enquiry = readEnquiry({ name: 'Om', phone: '9414000001' });
  await takeEnquiry(api.db, { enquiry: { ...enquiry, channel, outsideId: `${channel}:Ab-1` } });
  const file = `No,Name,Phone,${channel}\nAb-1,Om,9414000001,x\nAb-2,Tara,9414000002,x`;
  await begin(file, { columns: [`${channel}Id`, 'name', 'phone', 'ignored'] });
  expect(await enquiries()).toMatchObject([{ name: 'Om' }, { source, outsideId: `${channel}:Ab-2` }]);
});

test('a person says what the columns and the statuses are, and need not say it again for the same headings', async () => {
  const file = (row) => `Who,Ring on,Result,Fee\n${row}`;
  const asked = await preview(file('Om,9414000001,Paid,500'));
  expect(asked).toMatchObject({
    question: { about: 'columns' },
    report: null,
    columns: [{ heading: 'Who', examples: ['Om'] }, {}, {}, {}],
  });
  const columns = ['name', 'phone', 'status', 'ignored'];
  expect((await preview(file('Om,9414000001,Paid,500'), { columns })).statusWords).toEqual([
    { word: 'paid', rows: 1 },
  ]);
  const said = {
    columns,
    statuses: { paid: 'won' },
    source: 'Book fair',
    topic: 'SOC',
    interests: ['soc'],
    assigneeId: 1,
  };
  await begin(file('Om,9414000001,Paid,500'), said);
  expect(await leads()).toMatchObject([
    { name: 'Om', status: 'won', source: 'book fair', topic: 'SOC', assigneeId: 1 },
  ]);
  expect(await enquiries()).toEqual([expect.objectContaining({ interests: ['soc'], extra: {} })]);

  expect(await preview(file('Tara,9414000002,PAID,1'))).toMatchObject({
    isRemembered: true,
    choices: said,
    report: { added: 1 },
  });
  // A program sees no preview, so it is not given the last file's campaign.
  await send(file('Tara,9414000002,PAID,1'));
  expect((await leads())[1]).toMatchObject({ status: 'won', source: 'import', assigneeId: null });
  expect((await preview(file(''), { columns: ['nonsense'] })).message).toContain('"nonsense"');
});

test('a list without headings is read once its columns are named', async () => {
  const { report } = await preview('Om,9414000001\nTara,9414000002', { columns: ['name', 'phone'] });
  expect(report).toMatchObject({ added: 2, sample: [{ row: 1 }, { row: 2 }] });
});

test('rejected rows download as a workbook that imports once it is mended, and erasure reaches them', async () => {
  const [file, choices] = [
    'Who,Ring on\nOm,9414000001\nTara,94140\n,94140 00001',
    { columns: ['name', 'phone'] },
  ];
  const before = await sendFile(api.owner, '/api/imports/preview/rejected', file, { choices });
  const id = await begin(file, choices);
  const rejected = async () => readSheet((await api.owner.get(`/api/imports/${id}/rejected`)).rawPayload);
  const [headings, tara, nameless] = await rejected();
  expect([headings, tara, nameless]).toEqual(await readSheet(before.rawPayload));
  expect(tara).toEqual(['Row 3: Enter a valid 10-digit phone number', 'Tara', '94140']);

  expect(await send(workbook({ Mended: [headings, tara.with(2, '9414000002')] }))).toMatchObject({
    added: 1,
  });
  expect((await enquiries())[1].extra).toEqual({});
  await api.owner.delete(await leadPath(0));
  expect(await rejected()).toEqual([headings, tara]);
});

test('an undo puts back all that an import did, but for the leads that have moved on', async () => {
  await enquire({ name: 'Om', phone: '9414000001', topic: 'CEH' });
  await api.owner.patch(await leadPath(0), { status: 'lost', lostReason: 'Too far' });
  await send('Name,Mobile,Status\nTara,9414000002,Contacted');
  const history = () => api.db.selectFrom('leadHistory').selectAll().orderBy('id').execute();
  const everything = async () => [await leads(), await enquiries(), await history()];
  const before = await everything();

  const strangers = Array.from({ length: 250 }, (_, at) => `Person ${at},${9100000000 + at},,,,`);
  const file = [
    'Name,Mobile,Email,Course,Status,DND',
    'Om,9414000001,om@example.com,SOC,,yes',
    'Tara,9414000002,tara@example.com,SOC,Won,',
    ...strangers,
  ].join('\n');
  const first = await begin(file, { replacesStaffWork: true });
  expect((await leads()).slice(0, 2)).toMatchObject([
    { status: 'new', doNotContact: true },
    { status: 'won', email: 'tara@example.com' },
  ]);
  expect((await undo(first, await api.staff('counsellor'))).statusCode).toBe(403);
  await undo(first);
  await api.runJobs();
  expect(await everything()).toEqual(before);

  const second = await begin(file);
  await api.owner.patch(await leadPath(2), { note: 'Will come on Monday' });
  await enquire({ name: 'Person 1', phone: '9100000001' });
  await undo(second);
  await api.runJobs();
  expect((await leads()).map(({ name }) => name)).toEqual(['Om', 'Tara', 'Person 0', 'Person 1']);
  expect((await recent())[0]).toMatchObject({ state: 'undone', removed: 249, leadsKept: 2 });
});

test('a long source is cut on a whole character', async () => {
  const source = `${'a'.repeat(199)}😀`;
  await send(`Name,Phone,Source\nRavi,9000000002,${source}b`);
  expect(await leads()).toMatchObject([{ source }]);
});
