// A row of a list, or a block, is known by its `_key` through every move and edit.
import { groupOf, isData, type Data, type FieldSchema } from './field-schema';

export const ROW_KEY = '_key';

export const keyOfRow = (row: unknown): string | undefined =>
  isData(row) && typeof row[ROW_KEY] === 'string' ? row[ROW_KEY] : undefined;

/** Spaces at the ends of a text, the order of fields and the keys of rows are no difference. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (isData(a) && isData(b))
    return Object.keys({ ...a, ...b }).every((name) => name === ROW_KEY || isSame(a[name], b[name]));
  const plain = (value: unknown): unknown => (typeof value === 'string' ? value.trim() : (value ?? ''));
  return plain(a) === plain(b);
}

const fieldsIn = (schema: FieldSchema, row: Data): [string, FieldSchema][] =>
  Object.entries(groupOf(schema, row)?.properties ?? {});

/** The same for the same content, so that all who read a row without a key give it the same one. FNV-1a. */
export function digestOf(row: Data): string {
  const text = JSON.stringify(row, (_, value: unknown) => {
    if (!isData(value)) return value;
    const names = Object.keys(value).filter((name) => name !== ROW_KEY);
    names.sort();
    return names.map((name) => [name, value[name]]);
  });
  let digest = 0x81_1c_9d_c5;
  for (let at = 0; at < text.length; at++) digest = Math.imul(digest ^ text.charCodeAt(at), 0x01_00_01_93);
  return (digest >>> 0).toString(36);
}

/** How many texts and lists two rows of one type have in common. Choices and flags are alike by chance. */
function likeness(schema: FieldSchema, a: Data, b: Data): number {
  if (a.type !== b.type) return 0;
  const isShared = ([name, field]: [string, FieldSchema]): boolean =>
    !field.enum &&
    !['', [], field.default].some((blank) => isSame(a[name], blank)) &&
    isSame(a[name], b[name]);
  return fieldsIn(schema, a).filter(isShared).length;
}

function keysFor(schema: FieldSchema, rows: Data[], earlier: Data[]): string[] {
  const taken = new Set<string>();
  const take = (key: string | undefined): string | undefined => {
    if (key === undefined || taken.has(key)) return undefined;
    taken.add(key);
    return key;
  };
  const keys = rows.map((row) => take(keyOfRow(row)));
  function inherit(scoreOf: (row: Data, old: Data) => number): void {
    for (const [at, row] of rows.entries()) {
      if (keys[at]) continue;
      const scores = earlier.map((old) => (taken.has(keyOfRow(old) ?? '') ? 0 : scoreOf(row, old)));
      const best = Math.max(0, ...scores);
      if (best > 0) keys[at] = take(keyOfRow(earlier[scores[at] === best ? at : scores.indexOf(best)]));
    }
  }
  inherit((row, old) => Number(isSame(row, old)));
  inherit((row, old) => likeness(schema, row, old));
  return rows.map((row, at) => {
    let key = keys[at];
    for (let twin = 0; !key; twin++) key = take(`${digestOf(row)}${twin || ''}`);
    return key;
  });
}

function keyed(schema: FieldSchema, value: unknown, earlier: unknown): unknown {
  const { items } = schema;
  if (schema.type === 'object' && isData(value))
    return withRowKeys(schema, value, isData(earlier) ? earlier : {});
  if (!items || !Array.isArray(value)) return value;
  const olds: unknown[] = Array.isArray(earlier) ? earlier : [];
  if (items.type !== 'object' || !value.every(isData))
    return value.map((row, at) => keyed(items, row, olds[at]));
  return keysFor(items, value, olds.filter(isData)).map((key, at) =>
    keyed(
      items,
      { ...value[at], [ROW_KEY]: key },
      olds.find((old) => keyOfRow(old) === key),
    ),
  );
}

/**
 * A copy in which every row that is a group has a key. One that came without, from a release or a program, takes the
 * key of the row in `earlier` that it is most like, or else one that is made from its content.
 */
export function withRowKeys(schema: FieldSchema, data: Data, earlier: Data = {}): Data {
  const fields = fieldsIn(schema, data).filter(([name]) => name in data);
  return {
    ...data,
    ...Object.fromEntries(fields.map(([name, field]) => [name, keyed(field, data[name], earlier[name])])),
  };
}
