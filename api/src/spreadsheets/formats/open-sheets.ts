import { openCsv } from './csv';
import { refuseFile, type Sheet } from './sheet';
import { openWorkbook } from './workbook';

/** What people take for a spreadsheet, by how it begins. */
const NOT_READ: [start: RegExp, what: string][] = [
  [/^\xd0\xcf.\xe0/, 'an old Excel file (.xls), or one with a password'],
  [/^PK[^]*opendocument\.spreadsheet/, 'an OpenDocument file (.ods)'],
  [/^\W*<[^]*office:spreadsheet["']/, 'an XML spreadsheet from an old Excel, whatever its name'],
  [
    /^\W*(?:<(?:!doctype|html|head|body|meta|style|table|div|\?xml)\b|MIME-Version:)/i,
    'a web page (HTML), whatever its name',
  ],
  [/^%PDF/, 'a PDF, which has no cells to read'],
  [/^\W*BEGIN:VCARD/i, "a phone's address book (vCard)"],
];

/** By its content: a name ending in .xls is often a CSV, and the other way round. */
export async function openSheets(file: Buffer): Promise<Sheet[]> {
  if (file.length === 0) throw refuseFile('The file is empty.');
  const start = file.toString('latin1', 0, 600).replaceAll('\0', '');
  const [, what] = NOT_READ.find(([pattern]) => pattern.test(start)) ?? [];
  if (what) throw refuseFile(`This is ${what}. Open it, and save the list as XLSX or CSV.`);
  return start.startsWith('PK\x03\x04') ? openWorkbook(file) : [openCsv(file)];
}
