// What a document costs to check and to show grows with its parts, far more than with its bytes.
import { groupOf, isData, type FieldSchema } from './field-schema';

/** Each can become an element: a line, a list's marker, and a character that may open a link, emphasis or the like. */
const MARKS = /[\r\n]+|[*_[`<>&\\{]|(?<!\S)(?:[-+]|\d{1,9}[.)])(?=\s)/g;
const PLACEHOLDERS = /\{/g;

/** Found without parsing it, which is the work to be bounded. */
export function partsOfRichText(markdown: string): number {
  return 1 + (markdown.match(MARKS)?.length ?? 0);
}

/** Counts a value's fields, list items and formatting. It stops soon after `most`, so any data is cheap to count. */
export function countParts(root: FieldSchema, data: unknown, most: number): number {
  let parts = 0;
  function count(schema: FieldSchema, stored: unknown): void {
    if (parts > most) return;
    const value = stored ?? schema.default;
    if (typeof value === 'string') {
      parts +=
        schema.widget === 'richText' ? partsOfRichText(value) : 1 + (value.match(PLACEHOLDERS)?.length ?? 0);
      return;
    }
    parts++;
    if (schema.items && Array.isArray(value)) for (const item of value) count(schema.items, item);
    else if (schema.type === 'object') {
      const given = isData(value) ? value : {};
      for (const [name, field] of Object.entries(groupOf(schema, given)?.properties ?? {}))
        count(field, given[name]);
    }
  }
  count(root, data);
  return parts;
}
