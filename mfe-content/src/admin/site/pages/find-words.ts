import { leavesOf, type Data } from '@parkota/contract/documents';
import { asText, type FormField } from '../../shared/form/schema';

export interface Found {
  path: string;
  text: string;
}

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();

function textsIn(schema: FormField, data: Data): Found[] {
  return [...leavesOf(schema, data)].flatMap(({ schema: { widget }, path, value }) =>
    /text$/i.test(widget) && asText(value) ? { path, text: asText(value) } : [],
  );
}

/** The fields that hold all the words of a search. Those that hold them as a phrase come first. */
export function findWords(schema: FormField, data: Data, search: string): Found[] {
  const phrase = plain(search);
  if (!phrase) return [];
  const holds = (words: string[]) => (found: Found) =>
    words.every((word) => plain(found.text).includes(word));
  const all = textsIn(schema, data).filter(holds(phrase.split(' ')));
  return [...new Set([...all.filter(holds([phrase])), ...all])];
}

/** The field that words on the page came from: one that says just that, else holds it, else is most of it. */
export function fieldShowing(schema: FormField, data: Data, shown: string): Found | undefined {
  const words = plain(shown);
  if (!words) return undefined;
  const texts = textsIn(schema, data);
  const parts = texts.filter(
    ({ text }) => plain(text).length * 2 > words.length && words.includes(plain(text)),
  );
  return (
    texts.find(({ text }) => plain(text) === words) ??
    texts.find(({ text }) => plain(text).includes(words)) ??
    parts[0]
  );
}
