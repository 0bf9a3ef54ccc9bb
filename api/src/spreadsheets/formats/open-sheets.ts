import { fileTypeFromBuffer } from 'file-type';
import { openCsv } from './csv';
import { notASpreadsheet, refuseFile, type Sheet } from './sheet';
import { openWorkbook } from './workbook';

/** What people take for a spreadsheet. Any other kind is tried as text: "BMS College" begins as a bitmap does. */
const NOT_READ: Partial<Record<string, string>> = {
  cfb: 'an old Excel file (.xls), or one with a password',
  ods: 'an OpenDocument file (.ods)',
  docx: 'a Word document',
  pdf: 'a PDF, which has no cells to read',
  vcf: "a phone's address book (vCard)",
};
const WORKBOOKS = new Set(['xlsx', 'xlsm', 'xltx', 'xltm', 'zip']);

/** By its content: a name ending in .xls is often a CSV, and the other way round. */
export async function openSheets(file: Buffer): Promise<Sheet[]> {
  if (file.length === 0) throw refuseFile('The file is empty.');
  const kind = (await fileTypeFromBuffer(file))?.ext ?? '';
  const what = NOT_READ[kind];
  if (what) throw notASpreadsheet(what);
  return WORKBOOKS.has(kind) ? openWorkbook(file) : [openCsv(file)];
}
