import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { isPrice, leavesOf, type Price } from '@parkota/contract/documents';
import { asData, asList, asText, fieldsOf, type FormField } from './schema';

function priceInWords({ amount, instalments }: Price): string {
  const parts = instalments.map((part) => `${formatRupees(part.amount)} after ${part.afterDays} days`);
  return [formatRupees(amount), ...parts].join(' · ');
}

/** A value that is neither a group nor a list, in words. */
export function wordsOf({ widget, labels }: FormField, value: unknown): string {
  if (widget === 'flag') return value ? 'Yes' : 'No';
  if (isPrice(value)) return priceInWords(value);
  if (typeof value === 'number') return String(value);
  return (
    labels?.[asText(value)] ?? (asText(value) || asText(asData(value).name) || asText(asData(value).alt))
  );
}

/** The first words of a group or a list, which tell it from its neighbours while it is folded. */
export function firstWordsOf(schema: FormField, value: unknown): string {
  if (asData(value).isHidden === true) return 'Hidden';
  for (const leaf of leavesOf(schema, value)) {
    if (/text$/i.test(leaf.schema.widget) && asText(leaf.value).trim())
      return asText(leaf.value).slice(0, 120);
  }
  return '';
}

/** The fields on the way to a path, each row with its number in its label. */
export function fieldsTo(root: FormField, data: unknown, path: string): FormField[] {
  const fields: FormField[] = [];
  let value = data;
  for (const key of path.split('.')) {
    const parent = fields.at(-1) ?? root;
    const { items } = parent;
    const field = items
      ? { ...items, title: `${items.title} ${Number(key) + 1}` }
      : fieldsOf(parent, value).find(([name]) => name === key)?.[1];
    if (!field) break;
    fields.push(field);
    value = items ? asList(value)[Number(key)] : asData(value)[key];
  }
  return fields;
}

/** "Months › Month 2 › Title". */
export function trailOf(root: FormField, data: unknown, path: string): string {
  return fieldsTo(root, data, path)
    .map(({ title }) => title)
    .join(' › ');
}
