import { ROWS_TO_SEARCH, type Row } from '../formats/sheet';
import { headingsFor, holdsWords, isMeaning, MEANINGS, type Meaning } from './meanings';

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

/** The rank from which a meaning was only guessed from some of a heading's words. */
const GUESSED = 100;
const SAYS_WHOSE =
  /^(?:student|candidate|applicant|participant|customer|client|lead|sender|buyer|user|visitor|attendee|query|your|my)s?$/;
const SAYS_NOTHING =
  /^(?:s|the|of|what|is|enter|please|primary|main|personal|value|details?|info|number|num|no|digits?|\d+)$/;
const SAYS_SECOND = /^(?:alt|alternate|alternative|second|secondary|other|home|work|office|business)$/;

const SAYS_NUMBER = /(?<=.)(?:number|num|no|नंबर|नम्बर)$/;

function lettersOf(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|\[.*?\]/gs, '')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** "Mobile No.", "mobile_number" and "Mobile (10 digits)*" all come to "mobile". */
const plain = (heading: string): string => lettersOf(heading).replace(SAYS_NUMBER, '');

const saysNumber = (heading: string): boolean =>
  SAYS_NUMBER.test(lettersOf(heading)) || heading.endsWith('#');

/** "Enquiry No." is no message, and "Student No." is no name. */
const isSerialNumber = (heading: string, meaning: Meaning): boolean =>
  holdsWords(meaning) && saysNumber(heading) && !headingsFor(meaning).some(saysNumber);

const KNOWN = new Map(
  Object.keys(MEANINGS)
    .filter(isMeaning)
    .flatMap((meaning) =>
      headingsFor(meaning).map((name, rank): [string, Omit<Heading, 'text'>] => [
        plain(name) || name,
        { meaning, rank },
      ]),
    ),
);

/** For "SENDER_MOBILE_ALT", "E-mail 1 - Value" and "What is your full name?". */
function guess(text: string): Omit<Heading, 'text'> | undefined {
  const words = text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/\(.*?\)/g, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u);
  const telling = words.filter((word) => !SAYS_WHOSE.test(word) && !SAYS_NOTHING.test(word));
  const own = telling.filter((word) => !SAYS_SECOND.test(word)).join('');
  const isSecond = telling.some((word) => SAYS_SECOND.test(word));
  const found = KNOWN.get(own) ?? KNOWN.get(own.replace(/^contact/, ''));
  // "Student ID" is not this site's, and "Business name" is not a person's.
  if (
    !found ||
    found.meaning === 'id' ||
    (isSecond && found.meaning !== 'phone' && found.meaning !== 'email')
  )
    return undefined;
  return { meaning: found.meaning, rank: found.rank + GUESSED * (isSecond ? 2 : 1) };
}

export function readHeading(cell: string): Heading {
  const text = cell
    .slice(0, 400)
    .replace(/[\p{Cf}\0]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 200)
    .replace(/\p{Cs}/gu, '');
  const name = plain(text) || text;
  // "Phone 1" and "Phone 2" are both phones.
  const known = KNOWN.get(name) ?? KNOWN.get(plain(name.replace(/\d$/, ''))) ?? guess(text);
  return known && !isSerialNumber(text, known.meaning)
    ? { text, ...known }
    : { text, meaning: 'other', rank: 0 };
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
