// Stored words keep the names that they were saved under, and are read under those of the release that reads them.
import { groupOf, isData, type Data, type FieldSchema } from './field-schema';
import { isSame } from './rows';

export const otherNamesOf = ({ was = [] }: FieldSchema): string[] => [was].flat();

/** What has a name in it: a group's fields, or the types of a block. A list has those of its items. */
export function namedParts(schema: FieldSchema): [name: string, part: FieldSchema][] {
  if (schema.items) return namedParts(schema.items);
  return schema.oneOf?.map((type) => [type.block ?? '', type]) ?? Object.entries(schema.properties ?? {});
}

/** The part that has this name, or had it. */
export function partNamed(schema: FieldSchema, name: string): [name: string, part: FieldSchema] | undefined {
  const parts = namedParts(schema);
  return parts.find(([own]) => own === name) ?? parts.find(([, part]) => otherNamesOf(part).includes(name));
}

/** Whether a value says more than a document that lacks the field would. */
export function isFilled(schema: FieldSchema, value: unknown): boolean {
  if (schema.properties && isData(value))
    return Object.entries(schema.properties).some(([name, field]) => isFilled(field, value[name]));
  return !['', [], schema.default].some((blank) => isSame(value, blank));
}

/** One group with its type and its fields under their present names. Each value is then under one name only. */
export function withPresentNames(schema: FieldSchema, stored: Data, prefersOther = false): Data {
  const type = schema.oneOf && partNamed(schema, String(stored.type))?.[0];
  let value = type && type !== stored.type ? { ...stored, type } : stored;
  for (const [name, field] of Object.entries(groupOf(schema, value)?.properties ?? {})) {
    if (!field.was) continue;
    const held = [name, ...otherNamesOf(field)].filter((one) => Object.hasOwn(value, one));
    if (prefersOther) held.reverse();
    // Both are there if it was saved by a release that had renamed the field without `was`.
    const source = held.find((one) => isFilled(field, value[one])) ?? held[0];
    if (!source) continue;
    const rest = Object.entries(value).filter(([key]) => !held.includes(key));
    value = { ...Object.fromEntries(rest), [name]: value[source] };
  }
  return value;
}

/**
 * What was sent to be saved, with the present names all through. A name of another release comes from an editor that was
 * open during a deploy, so its value is the one that was typed.
 */
export function renameSent(schema: FieldSchema, sent: Data): Data {
  const value = withPresentNames(schema, sent, true);
  function inner(field: FieldSchema, held: unknown): unknown {
    const { items } = field;
    if (items && Array.isArray(held)) return held.map((row) => inner(items, row));
    return field.type === 'object' && isData(held) ? renameSent(field, held) : held;
  }
  const fields = Object.entries(groupOf(schema, value)?.properties ?? {}).filter(([name]) => name in value);
  return {
    ...value,
    ...Object.fromEntries(fields.map(([name, field]) => [name, inner(field, value[name])])),
  };
}

/** A translated text's `key` and `field`, such as `steps/1x9/title` and `steps/*note/title`, with the present names. */
export function presentPlace(
  root: FieldSchema,
  { key, field }: { key: string; field: string },
): { key: string; field: string } {
  const [keys, steps] = [key.split('/'), field.split('/')];
  let schema: FieldSchema | undefined = root;
  for (const [at, step] of steps.entries()) {
    if (!schema) break;
    if (step === '*') {
      schema = schema.items;
      continue;
    }
    const isBlock = step.startsWith('*');
    const [name, part]: [string?, FieldSchema?] = partNamed(schema, isBlock ? step.slice(1) : step) ?? [];
    if (name && isBlock) steps[at] = `*${name}`;
    else if (name) keys[at] = steps[at] = name;
    schema = part;
  }
  return { key: keys.join('/'), field: steps.join('/') };
}
