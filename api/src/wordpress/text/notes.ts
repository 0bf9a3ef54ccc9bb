import { cutText } from '@parkota/api-contract/rules/cut-text';

/** What an item's owner is told about it, a sentence for each change. */
export type Notes = Set<string>;

export const FORM_NOTE = 'A form is left out.';

const MOST_NAMED = 8;

export const quoted = (text: string): string =>
  `“${cutText(text.slice(0, 1000).replace(/\s+/g, ' ').trim(), 120)}”`;

/** “a”, “b” and 3 more */
export function listed(texts: Iterable<string>): string {
  const all = [...new Set(texts)];
  const named = all.slice(0, MOST_NAMED).map(quoted).join(', ');
  return all.length > MOST_NAMED ? `${named} and ${all.length - MOST_NAMED} more` : named;
}
