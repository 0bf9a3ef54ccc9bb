// Which texts of a document differ by language.
import { groupOf, isData, type Data, type FieldSchema } from './field-schema';
import { digestOf, keyOfRow, withRowKeys } from './rows';

/** One English text that another language may have words for. */
export interface Translatable {
  /** Names its rows by their keys, and a line by its content, so it stays the same when they move. */
  key: string;
  /** The same for this field in every row. */
  field: string;
  /** Where it stands today, such as `['stages', '0', 'title']`. */
  path: string[];
  labels: string[];
  schema: FieldSchema;
  english: string;
  /** Its key changes with its content: it is a line, or in a row that no editor has saved. */
  isLoose: boolean;
}

type Place = Omit<Translatable, 'schema' | 'english'> & { isOn?: boolean };

const WORDED = new Set(['text', 'longText', 'richText']);

/** A picture exists once, but what a screen reader says of it is words. */
const ALT_TEXT: FieldSchema = { widget: 'text', type: 'string', title: 'Alt text', maxLength: 300 };

const isOnFor = ({ translated, hi }: FieldSchema, inherited?: boolean): boolean =>
  translated ?? (hi !== undefined || Boolean(inherited));

const isWords = (schema: FieldSchema, isOn: boolean): boolean =>
  isOn && WORDED.has(schema.widget) && !schema.format;

/** Whether any of its fields is marked. */
export function hasWords(schema: FieldSchema, inherited?: boolean): boolean {
  const isOn = isOnFor(schema, inherited);
  const inner = [schema.items ?? [], schema.oneOf ?? [], Object.values(schema.properties ?? {})].flat();
  return isWords(schema, isOn) || inner.some((field) => hasWords(field, isOn));
}

/** `keyed` is `value` with a key on every row. */
function* walk(schema: FieldSchema, value: unknown, keyed: unknown, at: Place): Generator<Translatable> {
  const { isOn: inherited, ...place } = at;
  const isOn = isOnFor(schema, inherited);
  const { items } = schema;
  if (typeof value === 'string') {
    if (isWords(schema, isOn) && value.trim()) yield { ...place, schema, english: value.trim() };
  } else if (items && Array.isArray(value) && Array.isArray(keyed)) {
    const seen = new Map<string, number>();
    for (const [index, row] of value.entries()) {
      const digest = digestOf({ row: keyOfRow(keyed[index]) ?? String(row).trim() });
      const twins = seen.get(digest) ?? 0;
      seen.set(digest, twins + 1);
      const { title, block = '' } = (isData(row) && groupOf(items, row)) || items;
      yield* walk(items, row, keyed[index], {
        key: `${at.key}/${digest}${twins ? `-${twins}` : ''}`,
        field: `${at.field}/*${block}`,
        path: [...at.path, `${index}`],
        labels: [...at.labels, `${title} ${index + 1}`],
        isLoose: at.isLoose || !keyOfRow(row),
        isOn,
      });
    }
  } else if (isData(value) && isData(keyed)) {
    const group =
      schema.widget === 'picture' ? { ...schema, properties: { alt: ALT_TEXT } } : groupOf(schema, value);
    for (const [name, field] of Object.entries(group?.properties ?? {})) {
      yield* walk(field, value[name], keyed[name], {
        key: at.key ? `${at.key}/${name}` : name,
        field: at.field ? `${at.field}/${name}` : name,
        path: [...at.path, name],
        labels: [...at.labels, field.title.replace(' (optional)', '')],
        isLoose: at.isLoose,
        isOn: group?.translated ?? isOn,
      });
    }
  }
}

/** In the editor's order. `data` must have been through `conform`. */
export function translatablesOf(schema: FieldSchema, data: Data): Translatable[] {
  const top = { key: '', field: '', path: [], labels: [], isLoose: false };
  return [...walk(schema, data, withRowKeys(schema, data), top)];
}
