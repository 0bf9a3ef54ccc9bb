// Not Postgres's own parser, which cuts Hindi words apart in some locales.

const LONGEST_WORD = 40;

/** What keyboards type differently or invisibly: a nukta, an apostrophe, a soft hyphen, a joiner. */
const UNSPOKEN = /\u093C|['‘’ʼ]|\p{Cf}/gu;

/** Cuts a text or a search into words. Letters and digits are separate words, so iso27001 is ISO 27001. */
export function wordsOf(text: string): string[] {
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F]/g, '')
    .replace(UNSPOKEN, '')
    .replaceAll('\u0901', '\u0902')
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .normalize('NFC');
  return (folded.match(/\d+|\p{L}[\p{L}\p{M}]*/gu) ?? []).map((word) =>
    word.length > LONGEST_WORD ? Array.from(word).slice(0, LONGEST_WORD).join('') : word,
  );
}

export const isDevanagari = (text: string): boolean => /\p{Script=Devanagari}/u.test(text);
