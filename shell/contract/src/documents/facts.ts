// What two languages must not disagree on: how much, how many, when and where.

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

/** A capital that begins no line or sentence. */
const NAME = /(?<=[\p{L},] )\p{Lu}[\p{L}\d]+/gu;

/** No town, person or product that it named is gone. */
export function keepsNames(before: string, now: string): boolean {
  const present = new Set(now.toLowerCase().match(/[\p{L}\d]+/gu));
  return (before.match(NAME) ?? []).every((name) => present.has(name.toLowerCase()));
}
