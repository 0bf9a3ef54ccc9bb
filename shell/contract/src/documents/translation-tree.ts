// A language's words in the shape of the document, as releases ship them and programs send them.
import { conform } from './conform';
import { groupOf, isData, type Data, type FieldSchema } from './field-schema';
import type { Kind, StartingDocument } from './kind';
import { keyOfRow, ROW_KEY, withRowKeys } from './rows';
import { hasWords, translatablesOf, type Translatable } from './translatable';
import type { Layer, MatchedText, TranslatedText } from './translation';

/** A document's data with only its words, any of which may be left out. */
export type Translated<Value> = Value extends string
  ? string
  : Value extends readonly (infer Row)[]
    ? Translated<Row>[]
    : Value extends object
      ? { [Name in keyof Value]?: Translated<Value[Name]> }
      : never;

export interface ReadTree {
  texts: { of: Translatable; text: string }[];
  /** By the path of each part that does not fit the English. */
  faults: Record<string, string>;
}

/** Rows are found by their `_key`. Lines, and rows without one, go by position, so there must be as many as in English. */
export function readTree(schema: FieldSchema, data: Data, tree: Data): ReadTree {
  const byPath = new Map(translatablesOf(schema, data).map((one) => [one.path.join('.'), one]));
  const read: ReadTree = { texts: [], faults: {} };

  function readRows(english: unknown[], rows: unknown[], path: string[]): void {
    const name = path.join('.');
    if (rows.length !== english.length && !rows.every(keyOfRow))
      read.faults[name] = `The English has ${english.length} here, and this has ${rows.length}`;
    else
      for (const [index, row] of rows.entries()) {
        const key = keyOfRow(row);
        const at = key ? english.findIndex((one) => keyOfRow(one) === key) : index;
        if (at < 0) read.faults[`${name}.${index}`] = 'The English no longer has this row';
        else visit(english[at], row, [...path, `${at}`]);
      }
  }

  function visit(english: unknown, given: unknown, path: string[]): void {
    const name = path.join('.');
    const of = byPath.get(name);
    if (of && (typeof given === 'string' || given === null)) read.texts.push({ of, text: given ?? '' });
    else if (Array.isArray(english) && Array.isArray(given)) readRows(english, given, path);
    else if (isData(english) && isData(given)) {
      for (const [field, value] of Object.entries(given))
        if (field !== ROW_KEY) visit(english[field], value, [...path, field]);
    } else if (of) read.faults[name] = `${of.schema.title} must be text`;
    else if (english === '' && given) read.faults[name] = 'This is empty in English. Write it there first';
    else if (given !== '' && given !== undefined && given !== english)
      read.faults[name] = 'This is the same in every language, so only the English has it';
  }

  visit(withRowKeys(schema, data), tree, []);
  return read;
}

/** The reverse of `readTree`. A text that is not translated is empty. */
export function writeTree(root: FieldSchema, data: Data, matched: MatchedText[]): Data {
  const texts = new Map(matched.map(({ path, translated }) => [path.join('.'), translated?.text ?? '']));

  function writeGroup(schema: FieldSchema, value: Data, path: string[], inherited?: boolean): Data {
    const group = groupOf(schema, value);
    const isOn = group?.translated ?? schema.translated ?? inherited;
    const fields = Object.entries(group?.properties ?? {})
      .filter(([, field]) => hasWords(field, isOn))
      .map(([name, field]) => [name, write(field, value[name], [...path, name], isOn)]);
    const key = keyOfRow(value);
    return { ...(key && { [ROW_KEY]: key }), ...Object.fromEntries(fields) };
  }

  function write(schema: FieldSchema, value: unknown, path: string[], inherited?: boolean): unknown {
    const { items, translated = inherited } = schema;
    if (items && Array.isArray(value))
      return value.map((row, at) => write(items, row, [...path, `${at}`], translated));
    return isData(value) ? writeGroup(schema, value, path, inherited) : (texts.get(path.join('.')) ?? '');
  }

  return writeGroup(root, withRowKeys(root, data), []);
}

export function toTranslated({ key, field, english }: Translatable, text: string): TranslatedText {
  return { key, field, english, text };
}

/** The Hindi draft that a release brings for one of its starting documents. */
export function shippedLayer(kind: Kind, { data, hi }: StartingDocument): Layer | undefined {
  if (!hi) return undefined;
  const { texts } = readTree(kind.schema, conform(kind.schema, data, 'shape').data, hi);
  return {
    texts: texts
      .filter(({ text }) => text)
      .map(({ of, text }) => ({ ...toTranslated(of, text), isByModel: kind.isModelTranslated })),
  };
}
