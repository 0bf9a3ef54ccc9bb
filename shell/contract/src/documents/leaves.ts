import { groupOf, isData, type FieldSchema } from './field-schema';

/** A value that is neither a group nor a list, and where it stands. */
export interface Leaf {
  schema: FieldSchema;
  value: unknown;
  path: string;
}

export function* leavesOf(schema: FieldSchema, value: unknown, path: string[] = []): Generator<Leaf> {
  if (schema.items && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* leavesOf(schema.items, item, [...path, `${index}`]);
  } else if (schema.type === 'object' && isData(value)) {
    for (const [name, field] of Object.entries(groupOf(schema, value)?.properties ?? {}))
      yield* leavesOf(field, value[name], [...path, name]);
  } else yield { schema, value, path: path.join('.') };
}

const WORDED = new Set(['text', 'longText', 'richText']);

/** Every piece of text in a document, in the editor's order. Rich text is still Markdown. */
export function textsOf(schema: FieldSchema, data: unknown): string[] {
  return [...leavesOf(schema, data)].flatMap((leaf) =>
    WORDED.has(leaf.schema.widget) && typeof leaf.value === 'string' && leaf.value ? leaf.value : [],
  );
}
