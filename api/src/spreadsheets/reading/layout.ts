import { createHash } from 'node:crypto';
import type { ImportChoices } from '@parkota/api-contract';
import { invalid } from '../../platform/http/errors';
import { refuseFile, type Rows, type Sheet } from '../formats/sheet';
import { findHeader, isSure, likelyHeaderRow, readHeading, type Header, type Heading } from './headings';
import { isMeaning, MEANINGS } from './meanings';

const MOST_COLUMNS = 1000;

const quoted = (sheets: Sheet[]): string => sheets.map(({ name }) => `"${name}"`).join(', ');

export interface SheetChoice {
  sheet: Sheet;
  /** Those that are not empty, the chosen one among them. */
  filled: Sheet[];
  /** Set when `sheet` is only the first of several that could be meant. */
  question?: string;
}

/** The one sheet that holds leads, wherever it stands. Among several, `wanted` has to choose. */
export function chooseSheet(sheets: Sheet[], wanted: string | undefined): SheetChoice {
  const filled = sheets.filter(({ start }) => start.length > 0);
  const headed = filled.flatMap((sheet) => {
    const header = findHeader(sheet.start);
    const hasRows = header && sheet.start.some(({ number }) => number > header.row);
    return header ? [{ sheet, worth: (hasRows ? 2 : 0) + (isSure(header) ? 1 : 0) }] : [];
  });
  const best = Math.max(...headed.map(({ worth }) => worth));
  const likely = headed.filter(({ worth }) => worth === best).map(({ sheet }) => sheet);
  const named = filled.find(({ name }) => name.trim().toLowerCase() === wanted?.toLowerCase());
  const sheet = named ?? likely[0] ?? filled[0];
  if (!sheet) throw refuseFile('The file is empty.');
  const isOpen = !named && sheet.name !== '' && (Boolean(wanted) || (likely.length > 1 && best >= 2));
  const question = `Say which sheet to import. These hold leads: ${quoted(likely.length > 0 ? likely : filled)}.`;
  return { sheet, filled, question: isOpen ? question : undefined };
}

export function unreadSheets({ sheet, filled }: SheetChoice): string[] {
  const unread = filled.filter((other) => other !== sheet);
  return unread.length > 0 ? [`Only the sheet "${sheet.name}" was read. Not read: ${quoted(unread)}.`] : [];
}

/** The headings as the file has them, a column to each. */
export function readHeader(sheet: Sheet, rows: Rows, chosenRow: number | undefined): Header {
  // Not the sheet's own start, which lacks what merged cells hold.
  const start = Array.from({ length: Math.min(sheet.start.length, rows.length) }, (_, at) => rows.at(at));
  const row = chosenRow ?? findHeader(start)?.row ?? likelyHeaderRow(start);
  const cells = start.find(({ number }) => number === row)?.cells ?? [];
  const width = (row > 0 ? sheet.cellsInRow?.(row) : undefined) ?? rows.width;
  if (cells.length > MOST_COLUMNS) throw refuseFile(`A list may have at most ${MOST_COLUMNS} columns.`);
  return {
    row,
    headings: Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) => readHeading(cells[at] ?? '')),
  };
}

/** By this, what a person chose is found again for the same headings. */
export function layoutKey({ row, headings }: Header): string | undefined {
  const texts = headings
    .map(({ text }) => text.toLowerCase())
    .join('\n')
    .trimEnd();
  return row > 0 ? createHash('sha256').update(texts).digest('base64url') : undefined;
}

/** What the person says a column is holds over what its heading suggests. */
export function withChosenMeanings(headings: Heading[], { columns = [] }: ImportChoices): Heading[] {
  return headings.map((heading, at) => {
    const meaning = columns[at] ?? heading.meaning;
    if (!isMeaning(meaning)) throw invalid({ columns: `A column cannot be read as "${meaning}".` });
    return meaning === heading.meaning ? heading : { ...heading, meaning, rank: 0 };
  });
}

/** Nothing but their order chooses between "Name (Father)" and "Name (Student)". */
export function tiedHeadings(headings: Heading[]): string[] {
  return headings.flatMap((heading) => {
    const { text, meaning, rank } = heading;
    const first = headings.find((other) => other.meaning === meaning && other.rank === rank);
    if (
      !first ||
      first === heading ||
      ['other', 'ignored', 'phone', 'email', 'doNotContact'].includes(meaning)
    )
      return [];
    return `"${first.text}" and "${text}" could both be ${MEANINGS[meaning]}. The first that is filled in is used.`;
  });
}
