import { statusMeaning, type StatusMeaning } from '@parkota/api-contract';

/** Only words that mean the same in every office. "Hot" and "Closed" do not, so the preview asks. */
const USUAL: Record<Exclude<StatusMeaning, 'text'>, RegExp> = {
  new: /^(?:new(?: lead)?|fresh|open|created|not contacted|uncontacted)$/,
  contacted: /^(?:contacted|called)$/,
  qualified: /^qualified$/,
  won: /^(?:(?:closed )?won|enrolled|admitted|admission done|joined)$/,
  lost: /^(?:(?:closed )?lost|not interested)$/,
  'do-not-contact': /^(?:dnd|dnc|(?:do not|don'?t) (?:call|contact|disturb)|unsubscribed?|opt(?:ed)? ?out)$/,
};

/** "Closed - Won" and "closed_won" are one word. */
export const statusWord = (text: string): string =>
  text
    .slice(0, 100)
    .replace(/\p{Cs}/gu, '')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

export const usualMeaning = (word: string): StatusMeaning =>
  statusMeaning.options.find((meaning) => meaning !== 'text' && USUAL[meaning].test(word)) ?? 'text';

export const saysStop = (text: string): boolean =>
  text.length < 20 && USUAL['do-not-contact'].test(statusWord(text));

export function yesOrNo(text: string): boolean | undefined {
  if (/^(?:yes|y|true|1|x|✓|✔|हाँ|हां)$/i.test(text)) return true;
  return /^(?:no|n|false|0|नहीं|(?:non|not|no)[ -]?dn[dc]|subscribed|opt(?:ed)?[ -]?in)$/i.test(text)
    ? false
    : undefined;
}
