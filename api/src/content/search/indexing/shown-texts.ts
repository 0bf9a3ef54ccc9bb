// Which of a document's words a visitor can see, as far as its kind's fields tell.
import {
  groupOf,
  isData,
  textsOf,
  type Data,
  type FieldSchema,
  type Kind,
} from '@parkota/contract/documents';

const isHidden = (value: unknown): boolean => isData(value) && value.isHidden === true;

/** The fields that only a block would show, where the owner has hidden or removed that block. */
export function unshownFields(schema: FieldSchema, data: Data): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, { items }]) => {
    const rows = [data[name]].flat().filter((row) => !isHidden(row));
    return (items?.oneOf ?? [])
      .filter(({ block }) => !rows.some((row) => isData(row) && row.type === block))
      .flatMap(({ shows = [] }) => shows);
  });
}

/** A text that every document of a kind begins with, such as a heading or the words on a button. */
const isLabel = (field: FieldSchema): boolean => typeof field.default === 'string' && field.default !== '';

/** On a page that is the only one of its kind, these are its own words even as defaults. */
const OWN_WORDS = new Set(['title', 'lede', 'text']);

/**
 * A label may stand beside something that is empty, and then is not shown, so it counts only once the owner has changed
 * it. In a kind with many documents, a group that has nothing but labels is not shown either.
 */
export function shownTexts({ schema: root, plural }: Kind, data: Data): string[] {
  function read(schema: FieldSchema, value: unknown, own = false): string[] {
    const { items } = schema;
    if (items && Array.isArray(value)) return value.flatMap((item) => read(items, item));
    if (!isData(value)) return value === schema.default && !own ? [] : textsOf(schema, value);
    if (isHidden(value)) return [];
    const unshown = unshownFields(schema, value);
    const fields = Object.entries(groupOf(schema, value)?.properties ?? {})
      .filter(([name]) => !unshown.includes(name))
      .map(([name, field]) => ({ field, texts: read(field, value[name], !plural && OWN_WORDS.has(name)) }));
    const isEmpty = fields.every(({ field, texts }) => isLabel(field) || texts.length === 0);
    const isLeftOut = plural && isEmpty && schema !== root && !schema.oneOf;
    return isLeftOut ? [] : fields.flatMap(({ texts }) => texts);
  }
  return read(root, data);
}
