import { beforeEach, expect, test } from '@jest/globals';
import { forgetLeads, importerOf, importFile, workbook } from '../../testing/spreadsheets';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ rateLimits: false });
const { leads } = importerOf(api);
beforeEach(() => forgetLeads(api.db));

const CLEAN = 'Name,Phone,Email\nRenée Rao,9876543210,renee@example.com\nRavi,+919000000002,\n';
const SHEET = [
  ['Name', 'Phone', 'Email'],
  ['Renée Rao', 9876543210, 'renee@example.com'],
  ['Ravi', 919000000002],
];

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
  ['UTF-16 that is not marked as such', Buffer.from(CLEAN, 'utf16le'), 'CSV UTF-8'],
  ['two encodings', Buffer.concat([Buffer.from('\uFEFF'), Buffer.from(CLEAN, 'latin1')]), 'CSV UTF-8'],
  ['a PDF', '%PDF-1.7\n', 'PDF'],
  ['an address book', 'BEGIN:VCARD\nFN:Asha\nEND:VCARD', 'vCard'],
  ['an old Excel file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), '.xls'],
  ['a web page that is named .xls', '\uFEFF<html><table><tr><td>Name</td></tr></table></html>', 'HTML'],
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

test('past a limit, or without a file, the answer says so', async () => {
  const answers = [
    await importFile(api.owner, Buffer.alloc(20 * 1024 * 1024 + 1, 'a')),
    await importFile(api.owner, `Name,Phone\n${'A,1\n'.repeat(100_001)}`),
    await importFile(
      api.owner,
      workbook({
        Leads: [...SHEET, ...Array.from({ length: 2996 }, () => []), [{ text: 'stray', address: 'XFD3000' }]],
      }),
    ),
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
