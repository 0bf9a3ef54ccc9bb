import { COLUMN_ORDER, COLUMNS, headingOf, type Column } from '../columns';

/** What a heading may stand for besides an export's columns. */
const OTHERS = {
  firstName: ['First name', 'Given name'],
  middleName: ['Middle name'],
  lastName: ['Last name', 'Surname', 'Family name'],
  rowNumber: ['S No', 'Sr No', 'Sl No', 'Serial No', '#'],
};
export type Meaning = Column | keyof typeof OTHERS;

export interface Heading {
  text: string;
  meaning?: Meaning;
  /** Of two columns that mean the same, the one with the lower rank is used. */
  rank: number;
}

export interface Header {
  /** Its place among the rows, from 0. */
  index: number;
  headings: Heading[];
}

export const ROWS_TO_SEARCH = 50;

/** "Mobile No.", "mobile_number" and "Mobile (10 digits)*" all come to "mobile". */
function plain(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|\[.*?\]/gs, '')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '')
    .replace(/(?<=.)(?:number|num|no|नंबर|नम्बर)$/, '');
}

const MEANINGS: [Meaning, string[]][] = [
  ...COLUMN_ORDER.map((column): [Meaning, string[]] => [column, COLUMNS[column]]),
  ['firstName', OTHERS.firstName],
  ['middleName', OTHERS.middleName],
  ['lastName', OTHERS.lastName],
  ['rowNumber', OTHERS.rowNumber],
];
const KNOWN = new Map(
  MEANINGS.flatMap(([meaning, names]) => names.map((name, rank) => [plain(name) || name, { meaning, rank }])),
);

function readHeading(cell: string): Heading {
  const text = cell.replace(/\s+/g, ' ').trim().slice(0, 200);
  const name = plain(text) || text;
  // "Phone 1" and "Phone 2" are both phones.
  return { text, rank: 0, ...(KNOWN.get(name) ?? KNOWN.get(plain(name.replace(/\d$/, '')))) };
}

/** The first row that names a column of names, and one of phones or emails. Titles may stand above it. */
export function findHeader(rows: string[][]): Header | undefined {
  for (const [index, cells] of rows.slice(0, ROWS_TO_SEARCH).entries()) {
    const headings = cells.map(readHeading);
    const has = (...meanings: Meaning[]): boolean =>
      headings.some(({ meaning }) => meaning && meanings.includes(meaning));
    if (has('name', 'firstName') && has('phone', 'email')) return { index, headings };
  }
  return undefined;
}

/** For the preview. */
export function describeMeaning(meaning: Meaning): string {
  if (meaning === 'rowNumber') return 'Left out';
  const isPartOfName = meaning === 'firstName' || meaning === 'middleName' || meaning === 'lastName';
  return headingOf(isPartOfName ? 'name' : meaning);
}

/** For the preview: nothing but their order chooses between "Name (Father)" and "Name (Student)". */
export function tiedHeadings({ headings }: Header): string[] {
  return headings.flatMap((heading) => {
    const { text, meaning, rank } = heading;
    const first = headings.find((other) => other.meaning === meaning && other.rank === rank);
    if (!meaning || !first || first === heading) return [];
    return `"${first.text}" and "${text}" could both be ${describeMeaning(meaning)}. The first that is filled in is used; rename a column if that is wrong.`;
  });
}
