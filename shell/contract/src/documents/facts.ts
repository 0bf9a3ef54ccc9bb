// What two languages must not disagree on: how much, how many, when, where, who and whether.

const FACT_WORDS = [
  'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand|lakh|crore|half|free|full',
  'january|february|march|april|june|july|august|september|october|november|december',
  'jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|(?<=(?:\\d|\\dth|\\dst|\\dnd|\\drd|in|by|from) )may|may(?= \\d)',
  '(?:mon|tues|wednes|thurs|fri|satur|sun|week)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun|weekend',
  'minute|hour|day|week|month|year|morning|afternoon|evening|[ap]\\.?m|closed',
  'online|offline|classroom',
];
const FACT = new RegExp(`\\d+|(?<![a-z])(?:${FACT_WORDS.join('|')})(?=s?(?![a-z]))`, 'g');

/** A link's address, a list's numbering and the commas in an amount say nothing. */
const UNSAID = /\]\([^()]*\)|^ *\d+[.)] |(?<=\d),(?=\d)/gm;

const factsIn = (text: string): string[] =>
  (text.toLowerCase().replace(UNSAID, '').match(FACT) ?? []).map((fact) => fact.replace('.', ''));

export const hasSameFacts = (before: string, now: string): boolean =>
  factsIn(before).join() === factsIn(now).join();

/** For a long text, which may have gained a paragraph: all that it said is still there, and in the same order. */
export function keepsFacts(before: string, now: string): boolean {
  const present = factsIn(now);
  let next = 0;
  return factsIn(before).every((fact) => (next = present.indexOf(fact, next) + 1) > 0);
}

/** A capital that begins no line or sentence, or the first of two capitalised words. */
const NAME = /(?<=[\p{L},] )\p{Lu}[\p{L}\d]+|\p{Lu}[\p{L}\d]+(?= \p{Lu})/gu;

const FILLERS = new Set(
  'a an the and or of to in on at by for from with is are be do does can will i we you it my our your this that'.split(
    ' ',
  ),
);

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(UNSAID, '')
    .match(/[\p{L}\d]+/gu) ?? [];

/** No town, person or product that it named is gone. */
export function keepsNames(before: string, now: string): boolean {
  const present = new Set([...wordsIn(now), ...FILLERS]);
  return (before.replace(UNSAID, '').match(NAME) ?? []).every((name) => present.has(name.toLowerCase()));
}

/** It was reworded and not replaced, as a sample is by the real thing: half of its telling words are still there. */
export function keepsSubject(before: string, now: string): boolean {
  const stemsIn = (text: string): Set<string> =>
    new Set(wordsIn(text).flatMap((word) => (FILLERS.has(word) ? [] : word.replace(/s$/, ''))));
  const [earlier, present] = [stemsIn(before), stemsIn(now)];
  return 2 * [...earlier].filter((stem) => present.has(stem)).length >= earlier.size;
}

const DENIAL = /\b(?:no|not|non|never|cannot|without)\b|n['’]t\b/gi;

/** It has not gained or lost a "not", unless in a line that is new. */
export function keepsDenials(before: string, now: string): boolean {
  if (before.match(DENIAL)?.length === now.match(DENIAL)?.length) return true;
  const present = new Set(now.split('\n'));
  return before.split('\n').every((line) => !line || present.has(line));
}
