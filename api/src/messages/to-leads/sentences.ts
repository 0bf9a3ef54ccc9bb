const oneOf = (words: string): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\p{M}\p{N}'’])(${words.replaceAll(' ', '|')})\.$`, 'iu');

/** Short forms that lead on to something, and so never end a sentence. */
const LEADS_ON = oneOf(
  String.raw`rs inr mr mrs ms dr prof er adv shri smt st incl? excl? approx appx e\.?g i\.?e viz vs w\.e\.f pvt govt ` +
    'dept regd reg adm opp nr ph mob tel ref amt est addl रु रू डॉ डा प्रो',
);

/** Short forms that may also be a sentence's last word. So may one with a dot inside, such as "p.m." or "B.Tech.". */
const MAY_END = oneOf(
  String.raw`etc ltd co no nos min mins max hr hrs yr yrs mo wk wks pm pls mon tue tues wed thu thur thurs fri sat sun ` +
    String.raw`jan feb mar apr jun jul aug sep sept oct nov dec \p{L}+\.\p{L}{1,4}`,
);

/** Initials, as in "A. K. Sharma", and the number of an item in a list. */
const INITIAL_OR_NUMBER = /(^|\s)\p{Lu}\. ?\p{Lu}\.$|^\s*\d{1,2}\.$/u;

/** A stop, any quotes, brackets or WhatsApp's marks that close with it, and the space after them. */
const STOP = /[.!?।]["'”’)\]*_]*\s+/gu;

function goesOn(before: string, after: string): boolean {
  const last = before.slice(-40);
  if (LEADS_ON.test(last) || INITIAL_OR_NUMBER.test(last)) return true;
  if (/(^|\s)\p{Lu}\.$/u.test(last) && /^\p{Lu}\./u.test(after)) return true;
  return MAY_END.test(last) && /^([\p{Ll}\p{N}(₹&+–-]|\{+ ?(fee|batch))/u.test(after);
}

/** A line's sentences, each with the space that follows it, so that together they are the line again. */
export function sentencesOf(line: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { index, 0: stop } of line.matchAll(STOP)) {
    const end = index + stop.length;
    if (goesOn(line.slice(start, end).trimEnd(), line.slice(end, end + 20))) continue;
    sentences.push(line.slice(start, end));
    start = end;
  }
  return [...sentences, line.slice(start)];
}
