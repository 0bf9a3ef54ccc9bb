import readWorkbook from 'read-excel-file/node';
import { HttpError, invalid } from '../../../platform/http/errors';
import { checkWorkbookSize } from './check-workbook-size';
import { findHeader } from './headings';
import { noHeader, refuseFile, type Sheet } from './sheet';

function textOf(cell: unknown): string {
  // A sheet's dates have no time zone, and are fractions of a day that fall a little short of their second.
  if (cell instanceof Date)
    return new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON()?.slice(0, -1) ?? '';
  // 919877000000 is what is left of a phone that once went through a CSV as 9.19877E+11.
  if (typeof cell === 'number' && cell >= 1e11 && cell % 1e6 === 0) return cell.toExponential().toUpperCase();
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean'
    ? String(cell)
    : '';
}

async function readSheets(file: Buffer): Promise<{ name: string; rows: string[][] }[]> {
  try {
    await checkWorkbookSize(file);
    const sheets = await readWorkbook(file, { trim: false });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(textOf)) }));
  } catch (error) {
    if (error instanceof HttpError) throw error;
    throw refuseFile('The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.');
  }
}

/** The one sheet that holds leads, wherever it stands. Among several, `wanted` has to choose. */
export async function readXlsx(file: Buffer, wanted?: string): Promise<Sheet> {
  const candidates = (await readSheets(file)).flatMap(({ name, rows }) => {
    const header = findHeader(rows);
    return header ? [{ name, rows, header }] : [];
  });
  if (candidates.length === 0) throw noHeader();
  const filled = candidates.filter(({ rows, header }) => rows.length > header.index + 1);
  const choices = filled.length > 0 ? filled : candidates.slice(0, 1);
  const [chosen, another] = choices.filter(
    ({ name }) => !wanted || name.trim().toLowerCase() === wanted.toLowerCase(),
  );
  if (!chosen || another) {
    const names = choices.map(({ name }) => `"${name}"`).join(', ');
    throw invalid({ sheet: `Say which sheet to import. These hold leads: ${names}.` });
  }
  return { ...chosen, notes: choices.length > 1 ? [`Only the sheet "${chosen.name}" was read.`] : [] };
}
