// How a file's heading or a sender's label is matched with the names in the table of fields.
import { LABELLED_FIELDS } from '@parkota/api-contract/rules/enquiry-fields';

export interface ReadLabel<Meaning extends string> {
  meaning: Meaning;
  /** Of two labels that mean the same, the one with the lower rank comes first. */
  rank: number;
}

/** The rank from which a meaning was only guessed from some of a label's words. */
export const GUESSED = 100;
const SAYS_WHOSE =
  /^(?:(?:student|candidate|applicant|participant|customer|client|lead|sender|buyer|user|visitor|attendee|query|your|my)s?|आपका|आपकी|अपना|छात्र|छात्रा|विद्यार्थी)$/;
const SAYS_NOTHING =
  /^(?:s|the|of|what|is|enter|please|primary|main|personal|value|details?|info|number|num|no|digits?|\d+|का|क्या|है|कृपया|लिखें|नंबर|नम्बर)$/;
const SAYS_SECOND = /^(?:alt|alternate|alternative|second|secondary|other|home|work|office|business)$/;

const SAYS_NUMBER = /(?<=.)(?:number|num|no|नंबर|नम्बर)$/;

/** In lower case, however they are joined: `senderMobile` and "SENDER_MOBILE" are the same two. */
export const wordsOfLabel = (label: string): string[] =>
  label
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function lettersOf(label: string): string {
  return label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|\[.*?\]/gs, '')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** "Mobile No.", "mobile_number" and "Mobile (10 digits)*" all come to "mobile". */
export const plainLabel = (label: string): string => lettersOf(label).replace(SAYS_NUMBER, '');

const saysNumber = (label: string): boolean => SAYS_NUMBER.test(lettersOf(label)) || label.endsWith('#');

const isContact = (meaning: string): boolean => meaning === 'phone' || meaning === 'email';
const holdsWords = (meaning: string): boolean =>
  meaning in LABELLED_FIELDS && !isContact(meaning) && meaning !== 'countryCode';

/** Takes each meaning's names, the surest first. A name that is listed twice has its later place. */
export function labelReader<Meaning extends string>(
  table: { meaning: Meaning; names: string[] }[],
): (label: string) => ReadLabel<Meaning> | undefined {
  const known = new Map(
    table.flatMap(({ meaning, names }) =>
      names.map((name, rank): [string, ReadLabel<Meaning>] => [plainLabel(name) || name, { meaning, rank }]),
    ),
  );

  const neverNumbered = new Set(
    table
      .filter(({ meaning, names }) => holdsWords(meaning) && !names.some(saysNumber))
      .map(({ meaning }) => meaning),
  );

  /** For "SENDER_MOBILE_ALT", "E-mail 1 - Value" and "What is your full name?". */
  function guess(label: string): ReadLabel<Meaning> | undefined {
    const words = wordsOfLabel(label.replace(/\(.*?\)/g, ''));
    const telling = words.filter((word) => !SAYS_WHOSE.test(word) && !SAYS_NOTHING.test(word));
    const own = telling.filter((word) => !SAYS_SECOND.test(word)).join('');
    const isSecond = telling.some((word) => SAYS_SECOND.test(word));
    const found = known.get(own) ?? known.get(own.replace(/^(?:contact|your)/, ''));
    // "Student ID" is not this site's, and "Business name" is not a person's.
    if (!found || found.meaning === 'id' || (isSecond && !isContact(found.meaning))) return undefined;
    return { meaning: found.meaning, rank: found.rank + GUESSED * (isSecond ? 2 : 1) };
  }

  return (label) => {
    const name = plainLabel(label) || label;
    // "Phone 1" and "Phone 2" are both phones.
    const found = known.get(name) ?? known.get(plainLabel(name.replace(/\d$/, ''))) ?? guess(label);
    // "Enquiry No." is no message, and "Student No." is no name.
    return found && neverNumbered.has(found.meaning) && saysNumber(label) ? undefined : found;
  };
}
