import { setImmediate as breathe } from 'node:timers/promises';
import type { ImportQuery, ImportReport } from '@parkota/api-contract';
import { IMPORT_LIMITS } from '@parkota/api-contract/rules/spreadsheets';
import type { Db } from '../../../platform/db/schema';
import { HttpError } from '../../../platform/http/errors';
import { listAssignees } from '../../desk/assignees';
import { readSettings } from '../../../content/site/settings';
import { headingOf, type Column } from '../columns';
import { siteTime } from '../site-time';
import { gatherCells, type Cells } from './gather-cells';
import { describeMeaning, tiedHeadings } from './headings';
import { readCsv } from './read-csv';
import { findDateOrder, readDate } from './read-date';
import { readRow, type ImportRow, type RowReading } from './read-row';
import { readXlsx } from './read-xlsx';
import { refuseFile, tooManyRows, type Sheet } from './sheet';

export interface FileReading extends Pick<ImportReport, 'rejected' | 'columns' | 'notes'> {
  rows: ImportRow[];
}

const ROWS_PER_TURN = 500;

const WHY_SET_ASIDE: Partial<Record<Column, string>> = {
  status: 'is not new, contacted, qualified, won or lost',
  assignee: 'is not the username of the owner or a counsellor',
  createdAt: 'is in the future',
  id: 'is not one that this site gave out',
};

/** By its content: a name ending in .xls is often a CSV, and the other way round. */
function readSheet(file: Buffer, { sheet }: ImportQuery): Promise<Sheet> {
  const signature = file.toString('hex', 0, 4);
  if (file.length === 0) throw refuseFile('The file is empty.');
  if (signature === 'd0cf11e0') {
    throw refuseFile(
      'This is an old Excel file (.xls), or one with a password. Save it as XLSX or CSV, without a password.',
    );
  }
  return signature === '504b0304' ? readXlsx(file, sheet) : readCsv(file);
}

function datesIn(rows: Cells[]): { row: number; text: string }[] {
  return rows.flatMap(({ row, known: { createdAt, followUpAt, firstContactAt, wonAt } }) =>
    [createdAt, followUpAt, firstContactAt, wonAt].flatMap((text) => (text ? [{ row, text }] : [])),
  );
}

export const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Stores nothing. Throws when the file as a whole cannot be read, or could be read in two ways. */
export async function readFile(db: Db, file: Buffer, query: ImportQuery): Promise<FileReading> {
  const sheet = await readSheet(file, query);
  const filled: Cells[] = [];
  for (const cells of gatherCells(sheet)) {
    if (filled.push(cells) > IMPORT_LIMITS.rows) throw tooManyRows();
    if (filled.length % ROWS_PER_TURN === 0) await breathe();
  }

  const order = query.dateOrder ?? findDateOrder(datesIn(filled));
  const time = siteTime((await readSettings(db)).timeZone);
  const setAside = new Map<Column, number>();
  const reading: RowReading = {
    readDate: (text) => readDate(text, order, time),
    assigneeIds: new Map((await listAssignees(db)).map(({ id, username }) => [username.toLowerCase(), id])),
    onSetAside: (column) => setAside.set(column, (setAside.get(column) ?? 0) + 1),
  };

  const rows: ImportRow[] = [];
  const rejected: ImportReport['rejected'] = [];
  for (const [index, cells] of filled.entries()) {
    if (index % ROWS_PER_TURN === 0) await breathe();
    try {
      rows.push(readRow(cells, reading));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      rejected.push({
        row: cells.row,
        message: [...new Set([error.message, ...Object.values(error.fields ?? {})])].join('. '),
      });
    }
  }

  const notes = [...setAside].map(
    ([column, count]) =>
      `In ${countOf(count, 'row')}, "${headingOf(column)}" ${WHY_SET_ASIDE[column] ?? 'cannot be used as it is'}. It is kept with the enquiry as text.`,
  );
  const columns = sheet.header.headings
    .filter(({ text }) => text)
    .map(({ text, meaning }) => ({ heading: text, readAs: meaning ? describeMeaning(meaning) : null }));
  return { rows, rejected, columns, notes: [...sheet.notes, ...tiedHeadings(sheet.header), ...notes] };
}
