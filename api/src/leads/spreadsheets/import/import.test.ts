import { beforeEach, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { readEnquiry } from '../../intake/read-enquiry';
import { takeEnquiry } from '../../intake/take-enquiries';
import { forgetLeads, importFile, workbook } from '../../../testing/spreadsheets';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();
beforeEach(() => forgetLeads(api.db));

const send = async (content, query?) => (await importFile(api.owner, content, query)).json();
const enquiries = () => api.db.selectFrom('enquiries').selectAll().orderBy('serial').execute();
const leads = () => api.db.selectFrom('leads').selectAll().orderBy('id').execute();

const CLEAN = 'Name,Phone,Email\nRenée Rao,9876543210,renee@example.com\nRavi,+919000000002,\n';
const SHEET = [
  ['Name', 'Phone', 'Email'],
  ['Renée Rao', 9876543210, 'renee@example.com'],
  ['Ravi', 919000000002],
];

test.each([
  ['a clean file', CLEAN],
  [
    'semicolons, a title and other headings',
    'Walk-ins, March;;\n\nS. No.;Student Name;Mobile No.;E-mail ID\n1;Renée Rao;98765 43210;renee@example.com\n;;;\n2;Ravi;09000000002;N/A',
  ],
  ['a line that names the separator', `sep=|\r\n${CLEAN.replaceAll(',', '|')}`],
  ["Excel's Unicode text", Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ["Excel's plain CSV", Buffer.from(CLEAN.replaceAll('\n', '\r\n'), 'latin1')],
  [
    'a name in two columns',
    'Email,Last name,First name,Phone\nrenee@example.com,Rao,Renée,"=""9876543210"""\n,,Ravi,9000000002.0',
  ],
  ['no-break spaces', CLEAN.replace(' ', '\u00A0')],
  ['headings that come again', CLEAN.replace('Ravi', 'Name,Phone,Email\nRavi')],
  [
    'phones stored as numbers, on a later sheet',
    workbook({ Notes: [['Read me']], Leads: [['March'], [], ...SHEET] }),
  ],
])('%s gives the same leads', async (_kind, content) => {
  expect(await send(content)).toMatchObject({ added: 2, merged: 0, rejected: [] });
  expect(await enquiries()).toMatchObject([
    { name: 'Renée Rao', phone: '+919876543210', email: 'renee@example.com' },
    { name: 'Ravi', phone: '+919000000002', email: null },
  ]);
});

test('a bad row is reported by the number that a spreadsheet shows, and the others go in', async () => {
  const rows = [
    'Title',
    'Name,Phone,Date',
    '"Two\nlines",9876543210',
    '',
    'Ruined,9.19877E+11',
    'Short,987654321.0',
    ',9000000001',
    'Rao, Ravi,9000000002,2025-01-15',
    '???,9000000003',
    'Late,9000000004,soon',
  ];
  const { added, rejected } = await send(rows.join('\n'));
  expect(added).toBe(1);
  expect(rejected.map(({ row, message }) => `${row}: ${message}`)).toEqual([
    expect.stringMatching(/^5: .*9\.19877E\+11.*digits are lost/),
    '6: Enter a valid 10-digit phone number',
    '7: Name is required',
    expect.stringMatching(/^8: .*more cells than there are headings/),
    expect.stringMatching(/^9: .*question marks/),
    expect.stringMatching(/^10: .*must be a date.*"soon"/),
  ]);
});

test("a workbook's dates are the site's, and a phone that was ruined before it got there is caught", async () => {
  const report = await send(
    workbook({
      Leads: [
        [],
        ['Name', 'Mobile', 'Date'],
        ['Asha', 9876543210, { days: 45720.4375 }],
        [],
        ['Ruined', 919877000000],
      ],
    }),
  );
  expect(report.sample).toMatchObject([{ row: 3, createdAt: '2025-03-04T05:00:00.000Z' }]);
  expect(report.rejected).toEqual([{ row: 5, message: expect.stringContaining('9.19877E+11') }]);
});

test.each([
  ['nothing', '', 'empty'],
  ['no headings', 'Asha,9876543210', 'column headed Name'],
  [
    'a quotation mark that swallows rows',
    'Name,Phone,Note\nA,9000000001,"open\nB,9000000002,"hi"\n',
    'Row 2 opens a quotation mark',
  ],
  [
    'a quotation mark that never ends',
    'Name,Phone\nA,9000000001\n"B,9000000002\n',
    'Row 3 opens a quotation mark',
  ],
  ['an unknown encoding', Buffer.from('Name,Phone\n\xc8\xe2\xe0\xed,9000000001', 'latin1'), 'CSV UTF-8'],
  ['an old Excel file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), '.xls'],
  ['half a workbook', workbook({ Leads: SHEET }).slice(0, 300), 'damaged'],
  ['dates that can be read in two ways', 'Name,Phone,Date\nA,9000000001,01/02/2025', '"01/02/2025" in row 2'],
  ['two sheets of leads', workbook({ March: SHEET, April: SHEET }), '"March", "April"'],
])('a file with %s is refused with its cause, and nothing is stored', async (_kind, content, cause) => {
  const answer = await importFile(api.owner, content);
  expect([answer.statusCode, answer.json().message, await leads()]).toEqual([
    400,
    expect.stringContaining(cause),
    [],
  ]);
});

test('the order of dates and the sheet can be given', async () => {
  const { sample } = await send('Name,Phone,Date\nA,9000000001,01/02/2025 12:00', '?dateOrder=month-first');
  expect(sample[0].createdAt).toBe('2025-01-02T06:30:00.000Z');
  expect((await send(workbook({ March: SHEET, April: SHEET.slice(0, 2) }), '?sheet=april')).added).toBe(1);
});

test('past a limit, or without a file, the answer says so', async () => {
  const answers = [
    await importFile(api.owner, Buffer.alloc(20 * 1024 * 1024 + 1, 'a')),
    await importFile(api.owner, `Name,Phone\n${'A,1\n'.repeat(100_001)}`),
    await importFile(api.owner, workbook({ Leads: [...SHEET, [{ text: 'stray', address: 'XFD3000' }]] })),
    await importFile(api.owner, CLEAN, '', 'upload'),
    await api.owner.post('/api/leads/import', {}),
  ];
  expect(answers.map((answer) => [answer.statusCode, answer.json().message])).toEqual([
    [413, expect.stringContaining('20 MB')],
    [413, expect.stringContaining('100,000 rows')],
    [413, expect.stringContaining('column XFD and row 3000')],
    [400, expect.stringContaining('field "file"')],
    [400, expect.stringContaining('field "file"')],
  ]);
});

test('a preview stores nothing and tells what the import then does; a second import adds no copy', async () => {
  await api.visitor.post('/api/enquiries', { name: 'Renée', email: 'RENEE@example.com' });
  const preview = await send(CLEAN, '?dryRun=true');
  expect([preview.added, preview.merged, (await enquiries()).length]).toEqual([1, 1, 1]);
  expect(await send(CLEAN)).toEqual(preview);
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
    notes: [expect.stringContaining('Only "Do not contact" is taken')],
  });
  for (const answer of ['yes', 'no'])
    expect(await send(edited(answer))).toMatchObject({ merged: 0, skipped: 1 });
  expect(await leads()).toMatchObject([{ doNotContact: true }]);
  expect(await enquiries()).toHaveLength(1);
});

test('stores nothing when the database fails part of the way', async () => {
  await sql`alter table enquiries add constraint breaks check (name <> 'Ravi')`.execute(api.db);
  const { statusCode } = await importFile(api.owner, CLEAN);
  await sql`alter table enquiries drop constraint breaks`.execute(api.db);
  expect([statusCode, await leads()]).toEqual([500, []]);
});

test('rows join leads exactly as enquiries from the forms do', async () => {
  const person = fc
    .record({
      phone: fc.constantFrom('', '9000000001', '9000000002', '9000000003'),
      email: fc.constantFrom('', 'a@example.com', 'A@example.com', 'b@example.com'),
      topic: fc.constantFrom('', 'CEH', 'SOC'),
    })
    .filter(({ phone, email }) => Boolean(phone || email));
  const cases = fc.sample(
    fc.tuple(fc.array(person, { maxLength: 3 }), fc.array(person, { minLength: 1, maxLength: 6 })),
    { seed: 5, numRuns: 25 },
  );
  const dated = (people, days) =>
    people.map((fields, at) => ({ ...fields, name: `P${days[at]}`, date: `2025-01-${days[at]}T00:00Z` }));

  async function oneByOne(rows) {
    for (const { date, ...fields } of rows) {
      const enquiry = readEnquiry({ ...fields, utm_source: fields.name });
      await takeEnquiry(api.db, { enquiry: { ...enquiry, channel: 'form', createdAt: new Date(date) } });
    }
  }
  const asFile = (rows) =>
    send(
      [
        'Name,Phone,Email,Topic,Date,Source',
        ...rows.map((row) => [row.name, row.phone, row.email, row.topic, row.date, row.name].join()),
      ].join('\n'),
    );
  async function outcome([earlier, later], add) {
    await forgetLeads(api.db);
    await oneByOne(dated(earlier, [12, 14, 16]));
    await api.db.updateTable('leads').set({ status: 'won' }).execute();
    await add(dated(later, [11, 13, 15, 17, 18, 19]));
    const all = await enquiries();
    return (await leads()).map((lead) => ({
      ...lead,
      id: all.filter(({ leadId }) => leadId === lead.id).map(({ name }) => name),
      search: new Set(lead.search.split(' ').filter(Boolean)),
    }));
  }
  for (const rows of cases) expect(await outcome(rows, asFile)).toEqual(await outcome(rows, oneByOne));
});

test('a list of customers who were won does not put them back among the new leads', async () => {
  await send('Name,Phone,Status\nAsha,9876543210,Won');
  await send('Name,Phone,Course,Status\nAsha,9876543210,SOC,Won');
  expect(await leads()).toMatchObject([{ status: 'won', topic: 'SOC' }]);
});

test("says so when a merged row's follow-up is not taken", async () => {
  await send(CLEAN);
  const { notes } = await send('Name,Phone,Follow-up\nRavi K,9000000002,2031-01-15', '?dryRun=true');
  expect(notes).toEqual([expect.stringContaining('in 1 merged row are not taken')]);
});

test('says so when two columns could be the name', async () => {
  const { notes } = await send('Name (Father),Name (Student),Phone\nOm,Ravi,9000000002', '?dryRun=true');
  expect(notes).toEqual([expect.stringContaining('"Name (Father)" and "Name (Student)" could both be Name')]);
});

test('a long source is cut on a whole character', async () => {
  const source = `${'a'.repeat(199)}😀`;
  await send(`Name,Phone,Source\nRavi,9000000002,${source}b`);
  expect(await leads()).toMatchObject([{ source }]);
});
