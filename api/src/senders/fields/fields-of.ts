import type { Field } from '../sent-lead';
import { isWrapper, readLabel } from './read-label';

export type Entries = [key: string, value: unknown][];

const BRACKETS = /^[\w-]+(?:\[[^[\]]*\]){1,10}$/;
const DOTS = /^[A-Za-z_]\w*(?:\.\w+){1,10}$/;

/** Where an object that stands for one answer has its value, and its label: the plainest words first. */
const VALUE_KEYS = ['value', 'values', 'answer', 'answers', 'response', 'string_value', 'a'];
const LABEL_KEYS = [
  'label',
  'question',
  'title',
  'column_name',
  'field_name',
  'name',
  'field',
  'key',
  'q',
  'ref',
  'column_id',
  'id',
];

const isPlain = (value: unknown): value is string | boolean =>
  typeof value === 'string' || typeof value === 'boolean';

/** A plain value, or a list of them. */
function textOf(value: unknown): string | undefined {
  const all = [value].flat();
  return all.every(isPlain) ? all.join(', ') : undefined;
}

/** An object's entries. A key such as `fields[name]` or `contact.name` is an object of its own. */
export function entriesOf(sent: unknown): Entries {
  if (typeof sent !== 'object' || sent === null) return [];
  const entries: Entries = [];
  const nested = new Map<string, Record<string, unknown>>();
  for (const [key, value] of Object.entries(sent)) {
    const isPath = BRACKETS.test(key) || (DOTS.test(key) && !readLabel(key));
    const [first = key, next, ...rest] = isPath
      ? key.split(BRACKETS.test(key) ? /[[\]]+/ : '.').filter(Boolean)
      : [];
    if (next === undefined) {
      entries.push([first, value]);
      continue;
    }
    const inner: Record<string, unknown> = nested.get(first) ?? Object.create(null);
    if (!nested.has(first)) entries.push([first, inner]);
    nested.set(first, inner);
    inner[next + rest.map((part) => `[${part}]`).join('')] = value;
  }
  return entries;
}

/** The items of a list, which a form writes as `leads[0]`, `leads[1]`. */
export function itemsOf(sent: unknown): unknown[] | undefined {
  if (Array.isArray(sent)) return sent;
  const entries = entriesOf(sent);
  const isList = entries.length > 0 && entries.every(([key, value]) => /^\d+$/.test(key) && !isPlain(value));
  return isList ? entries.map(([, value]) => value) : undefined;
}

const isContactLabel = (label: string): boolean => /^(?:phone|email)$/.test(readLabel(label)?.meaning ?? '');

/** Reads `{"label": "Phone", "value": "98…"}` and its like. `key` is the one that it stands under. */
export function asAnswer(sent: unknown, key = ''): Field | undefined {
  const given = new Map(entriesOf(sent));
  const type = textOf(given.get('type')) ?? '';
  const valueKey = [...VALUE_KEYS, ...(given.has('field') ? [type] : [])].find((one) => given.has(one));
  if (valueKey === undefined) return undefined;
  // A lead may have a name and a value too.
  if ([...given].some(([one, value]) => one !== valueKey && textOf(value) && isContactLabel(one)))
    return undefined;
  const value = textOf(given.get(valueKey) ?? '');
  const described = new Map([...entriesOf(given.get('field')), ...given]);
  const [words, ...others] = [...LABEL_KEYS.map((one) => textOf(described.get(one))), key].flatMap(
    (one) => one || [],
  );
  if (value === undefined || words === undefined) return undefined;
  // "How do we reach you?" has the key `phone`.
  const contact = readLabel(words)
    ? undefined
    : [...others, valueKey].find((one) => !isWrapper(one) && isContactLabel(one));
  return [contact ?? words, value];
}

/** Every plain value in what was sent, with the keys around it. A list of plain values is one field. */
export function fieldsOf(sent: unknown, keys: string[] = []): Field[] {
  if (sent === null || sent === undefined) return [];
  const [key, text] = [keys.at(-1), textOf(sent)];
  if (text !== undefined) return [[key ?? '', text, keys.slice(0, -1)]];
  const items = itemsOf(sent);
  if (items) return items.flatMap((item) => fieldsOf(item, keys));
  const answer = asAnswer(sent, key);
  if (answer) return [[answer[0], answer[1], keys.slice(0, -1)]];
  return entriesOf(sent).flatMap(([inner, value]) => fieldsOf(value, [...keys, inner]));
}
