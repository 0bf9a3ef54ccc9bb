import { GUESSED, labelReader } from '../../leads/labels/label-reader';
import { ROWS_TO_SEARCH, type Row } from '../formats/sheet';
import { headingsFor, isMeaning, MEANINGS, type Meaning } from './meanings';

export interface Heading {
  text: string;
  meaning: Meaning;
  /** Of two columns that mean the same, the one with the lower rank comes first. */
  rank: number;
}

export interface Header {
  /** The number of its row, or 0 where the list begins without headings. */
  row: number;
  headings: Heading[];
}

const readLabel = labelReader(
  Object.keys(MEANINGS)
    .filter(isMeaning)
    .map((meaning) => ({ meaning, names: headingsFor(meaning) })),
);

export function readHeading(cell: string): Heading {
  const text = cell
    .slice(0, 400)
    .replace(/[\p{Cf}\0]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 200)
    .replace(/\p{Cs}/gu, '');
  return { text, ...(readLabel(text) ?? { meaning: 'other', rank: 0 }) };
}

/** Whether the columns tell who a person is, and how to reach them. */
export function namesPeople(headings: Heading[]): boolean {
  const has = (...meanings: Meaning[]): boolean => headings.some(({ meaning }) => meanings.includes(meaning));
  return has('name', 'firstName') && has('phone', 'email');
}

export const isSure = ({ headings }: Header): boolean =>
  namesPeople(headings.filter(({ rank }) => rank < GUESSED));

/** The first row that names people, with how many of its headings are known. Titles may stand above it. */
export function findHeader(start: Row[]): (Header & { known: number }) | undefined {
  const tries = start.slice(0, ROWS_TO_SEARCH).map(({ number, cells }) => {
    const headings = cells.slice(0, 1000).map(readHeading);
    return { row: number, headings, known: headings.filter(({ meaning }) => meaning !== 'other').length };
  });
  const at = tries.findIndex(({ headings }) => namesPeople(headings));
  const [first, next] = [tries[at], tries[at + 1]];
  // "Contact" may stand over "Mobile" and "Email".
  return first && next && next.known > first.known && namesPeople(next.headings) ? next : first;
}

/** Where no heading is known: the first of the widest rows, unless that already holds a phone or an email. */
export function likelyHeaderRow(start: Row[]): number {
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const holdsContact = ({ cells }: Row): boolean => cells.some((cell) => /@\w|(?:\d[ -]?){10}/.test(cell));
  const above = start.slice(0, start.some(holdsContact) ? start.findIndex(holdsContact) : undefined);
  const widest = Math.max(2, ...above.map(filled));
  return above.find((row) => filled(row) === widest)?.number ?? 0;
}
