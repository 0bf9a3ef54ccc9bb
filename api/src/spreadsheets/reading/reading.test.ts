import { beforeEach, expect, test } from '@jest/globals';
import { forgetLeads, importerOf, workbook } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { send, enquiries, leads, enquire } = importerOf(api);
beforeEach(() => forgetLeads(api.db));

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
  [
    'invisible marks',
    'Name\u200B,Phone,Email\n\u200ERenée Rao,\u202A9876543210\u202C,renee@example.com\u200B\nRavi,9000000002,\u2060',
  ],
  ["a directory's headings", CLEAN.replace('Name,Phone,Email', 'SENDER_NAME,SENDER_MOBILE,SENDER_EMAIL')],
  [
    "a form's questions",
    CLEAN.replace('Name,Phone,Email', 'What is your full name?,Contact Details,studentEmailId'),
  ],
  [
    "an address book's headings",
    'First Name,Last Name,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value\nRenée,Rao,* Home,renee@example.com,Mobile,+91 98765 43210\nRavi,,,,Mobile,9000000002',
  ],
  [
    'headings in two rows',
    workbook(
      { Leads: [['Name', 'Contact'], [null, 'Mobile', 'Email'], ...SHEET.slice(1)] },
      { merged: ['A1:A2', 'B1:C1'] },
    ),
  ],
  [
    'shared texts, part of them in bold, and formulas with results',
    workbook(
      {
        Leads: [
          SHEET[0],
          [
            { type: 's', xml: '<v>1</v>' },
            { xml: '<f>Z1</f><v>9876543210</v>' },
            { type: 'str', xml: '<f>Z2</f><v>renee@example.com</v>' },
          ],
          SHEET[2],
        ],
      },
      {
        shared:
          '<si><t/></si><si><r><t>Renée</t></r><r><rPr><b/></rPr><t> Rao</t></r><rPh><t>re-nay</t></rPh></si>',
      },
    ),
  ],
  ['a title that begins as a picture does', `BMS College\n${CLEAN}`],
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
    'Nobody,9999999999',
  ];
  const { added, rejected } = await send(rows.join('\n'));
  expect(added).toBe(1);
  expect(rejected.map(({ row, message }) => `${row}: ${message}`)).toEqual([
    expect.stringMatching(/^5: .*9\.19877E\+11.*digits are lost/),
    '6: Enter a valid 10-digit phone number',
    '7: Name is required',
    expect.stringMatching(/^8: .*more cells than there are headings/),
    expect.stringMatching(/^9: .*question marks/),
    expect.stringMatching(/^10: 9999999999 is a filler/),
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

test('the order of dates and the sheet can be given', async () => {
  const { sample } = await send('Name,Phone,Date\nA,9000000001,01/02/2025 12:00', '?dateOrder=month-first');
  expect(sample[0].createdAt).toBe('2025-01-02T06:30:00.000Z');
  expect((await send(workbook({ March: SHEET, April: SHEET.slice(0, 2) }), '?sheet=april')).added).toBe(1);
});

test('says so when two columns could be the name', async () => {
  const { notes } = await send('Name (Father),Name (Student),Phone\nOm,Ravi,9000000002', '?dryRun=true');
  expect(notes).toEqual([expect.stringContaining('"Name (Father)" and "Name (Student)" could both be Name')]);
});

test.each([
  ['Phone,Mobile', '0141-2700100,9414000001', '+919414000001', ['+911412700100']],
  ['Mobile,Phone', '9414000001,0744 2700100', '+919414000001', ['+917442700100']],
  ['Phone 1,Phone 2', '080-27001000,9414000001', '+919414000001', ['+918027001000']],
  ['Mobile', '9414000001 / 9414000002', '+919414000001', ['+919414000002']],
  ['Mobile', '"9414000001, 9414000002"', '+919414000001', ['+919414000002']],
  ['Mobile', '94140 00001 94140 00002', '+919414000001', ['+919414000002']],
  ['Mobile,Email', '9414000001,a@example.com; B@example.com', '+919414000001', ['b@example.com']],
  ['Country Code,Mobile', '977,9851000001', '+9779851000001', []],
  ['ISD,Mobile', 'UAE (+971),050 123 4567', '+971501234567', []],
  ['Country Code,Mobile', '91,9414000001', '+919414000001', []],
  ['Country Code,Mobile', '977,+919414000001', '+919414000001', []],
])(
  'under %s, %s gives the phone %s, and every number finds the lead',
  async (headings, cells, phone, others) => {
    await send(`Name,${headings}\nMeera,${cells}`);
    for (const other of others)
      await enquire({ name: 'Meera', [other.includes('@') ? 'email' : 'phone']: other });
    expect(await leads()).toMatchObject([{ phone }]);
    expect((await enquiries())[0].otherContacts).toEqual(others);
  },
);

test('a surname is kept even when the first name ends with it, and is not doubled', async () => {
  await send(
    'First name,Last name,Mobile\nशिवकुमार,कुमार,9414000001\nMOHANLAL,LAL,9414000002\nTara Soni,Soni,9414000003',
  );
  expect((await leads()).map(({ name }) => name)).toEqual(['शिवकुमार कुमार', 'MOHANLAL LAL', 'Tara Soni']);
});

test.each([
  ['Do Not Call', 'Yes', 'No'],
  ['Unsubscribed', 'TRUE', 'FALSE'],
  ['Opt Out', '2025-03-04', ''],
  ['DND', 'DND', 'Non-DND'],
  ['Status', 'dnd', 'New'],
  ['Remarks', 'Do not call', 'Do not call before six'],
  ['Do not call,Email opt out', 'no,yes', 'no,no'],
])('under %s, %s is a wish not to be contacted and %s is not', async (heading, stop, go) => {
  await send(`Name,Mobile,${heading}\nOm,9414000001,${stop}\nTara,9414000002,${go}`);
  expect((await leads()).map(({ doNotContact }) => doNotContact)).toEqual([true, false]);
});

test.each([
  ['a usual filler email', ['9414000001,no-email@example.com,', '9414000002,no-email@example.com,']],
  ['a filler phone', ['9999999999,a@example.com,', '9999999999,b@example.com,']],
  ["the office's own email", [1, 2, 3].map((at) => `941400000${at},desk@example.com,`)],
  ["a family's landline beside their mobiles", ['9414000001,,0141-2700100', '9414000002,,0141-2700100']],
])('%s joins nobody', async (_kind, rows) => {
  const file = [
    'Name,Mobile,Email,Landline',
    ...rows.map((cells, at) => `${['Om', 'Tara', 'Yash'][at]},${cells}`),
  ].join('\n');
  expect(await send(file, '?dryRun=true')).toMatchObject({ added: rows.length, merged: 0 });
  expect(await send(file)).toMatchObject({ added: rows.length, merged: 0 });
});

test('an odd cell is set aside with a note that names its rows, and the person is kept', async () => {
  const { notes } = await send(
    'Name,Mobile,Email,Date\nOm,9414000001,om at gmail,2025-01-15\nTara,9414000002,tara@,soon\nYash,call me,yash@example.com,',
  );
  expect(notes).toEqual([
    expect.stringMatching(/^Rows 2 and 3: "Email" is not valid/),
    expect.stringMatching(/^Row 3: "Received" is not a date/),
    expect.stringMatching(/^Row 4: "Phone" is not valid/),
  ]);
  expect((await enquiries()).map(({ extra }) => extra)).toEqual([
    { 'Email in the file': 'om at gmail' },
    { 'Email in the file': 'tara@', 'Received in the file': 'soon' },
    { 'Phone in the file': 'call me' },
  ]);
});

test("a CRM's many columns lose nobody", async () => {
  const own = Array.from({ length: 30 }, (_, at) => `Field ${at}`);
  await send(`Name,Mobile,${own.join()}\nOm,9414000001,${[...own.keys()].join()}`);
  const [{ extra }] = await enquiries();
  expect([Object.keys(extra).length, extra['More columns']]).toEqual([
    20,
    expect.stringContaining('Field 29: 29'),
  ]);
});

test('merged cells hold for all their rows, and dates count from 1904 where the workbook says so', async () => {
  const rows = [
    ['Name', 'Mobile', 'Date', 'Course'],
    ['Om', 9414000001, { days: 44258 }, 'SOC'],
    ['Tara', 9414000002],
    ['Yash', 9414000003],
  ];
  const { sample } = await send(
    workbook({ Leads: rows }, { merged: ['C2:C4', 'D2:D3'], properties: 'date1904="true"' }),
  );
  expect(sample.map(({ createdAt, topic }) => [createdAt, topic])).toEqual(
    ['SOC', 'SOC', null].map((topic) => ['2025-03-03T18:30:00.000Z', topic]),
  );
});

test('names the sheets that it did not read, and the formulas that have no result', async () => {
  const formula = { xml: '<f>VLOOKUP(A2,Z:Z,1)</f>' };
  const { notes, rejected } = await send(
    workbook({
      Jan: [SHEET[0], ['Om', 9414000001, formula], ['Tara', formula]],
      Feb: [
        ['Who', 'Ring on'],
        ['Yash', 9414000003],
      ],
      Empty: [],
    }),
  );
  expect(notes).toEqual([
    'Only the sheet "Jan" was read. Not read: "Feb".',
    expect.stringMatching(/^Row 2: "Email" holds a formula/),
  ]);
  expect(rejected).toEqual([{ row: 3, message: expect.stringContaining('"Phone" holds a formula') }]);
});

test("a list's serial numbers are not taken for a name, a topic or a message", async () => {
  await send(
    'Enquiry No.,Student #,Course number,First name,Mobile No.,Remarks\n17,S4,C2,Om,9414000001,Fees?',
  );
  expect(await enquiries()).toMatchObject([
    { name: 'Om', topic: null, message: 'Fees?', extra: { 'Enquiry No.': '17', 'Student #': 'S4' } },
  ]);
});

test("a follow-up's time may have a column of its own, and is kept as text if it is no time", async () => {
  await send(
    'Name,Mobile,Follow-up date,Follow-up time\nOm,9414000001,27/01/2027,4 PM\nTara,9414000002,27/01/2027,evening',
  );
  expect((await leads()).map(({ followUpAt }) => followUpAt?.toISOString())).toEqual([
    '2027-01-27T10:30:00.000Z',
    '2027-01-27T12:30:00.000Z',
  ]);
  expect((await enquiries()).map(({ extra }) => extra)).toEqual([{}, { 'Follow-up time': 'evening' }]);
});
