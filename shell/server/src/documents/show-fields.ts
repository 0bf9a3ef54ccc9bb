import type { PublicSite } from '@parkota/api-contract';
import type { RichNode } from '@parkota/contract';
import { groupOf, isData, type Data, type FieldSchema } from '@parkota/contract/documents';

/** What a document's fields are read against. */
export interface Surroundings {
  site: PublicSite;
  link: (href: string) => string | null;
  richText: (markdown: string) => RichNode[];
  card: (id: string, kinds?: string[]) => Data | null;
}

function fillIn(text: string, site: PublicSite): string {
  const settings: Data = { ...site, phone: site.phones[0] };
  return text.replace(/\{(\w+)\}/g, (written, name: string) => {
    const value = settings[name];
    return typeof value === 'string' ? value : written;
  });
}

function showString(
  schema: FieldSchema,
  value: string,
  { site, link, richText, card }: Surroundings,
): unknown {
  if (schema.widget === 'icon') return schema.icons?.[value] ?? [];
  if (schema.widget === 'reference') return card(value, schema.kinds);
  if (schema.widget === 'link') return link(fillIn(value, site).replaceAll(' ', ''));
  if (schema.widget === 'richText') return richText(fillIn(value, site));
  return schema.enum ? value : fillIn(value, site).trim();
}

/** Whether a list's item is, or cannot do without, a link or a reference that leads nowhere. */
function leadsNowhere(schema: FieldSchema, shown: unknown): boolean {
  if (shown === null) return true;
  const fields = isData(shown) && schema.type === 'object' ? groupOf(schema, shown)?.properties : undefined;
  return Object.entries(fields ?? {}).some(
    ([name, field]) => field.minLength && isData(shown) && shown[name] === null,
  );
}

function show(schema: FieldSchema, value: unknown, around: Surroundings): unknown {
  const { items } = schema;
  if (typeof value === 'string') return showString(schema, value, around);
  if (items && Array.isArray(value))
    return value.map((item) => show(items, item, around)).filter((item) => !leadsNowhere(items, item));
  return schema.type === 'object' && isData(value) ? showFields(schema, value, around) : value;
}

/** Conformed data as a page is given it. Fields that the release does not know are left out. */
export function showFields(schema: FieldSchema, data: Data, around: Surroundings): Data {
  const { properties = {}, block } = groupOf(schema, data) ?? {};
  const fields = Object.entries(properties).map(
    ([name, field]) => [name, show(field, data[name], around)] as const,
  );
  const isFilled = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
  const unavailable = fields.flatMap(([name, shown]) => (shown === null && isFilled(data[name]) ? name : []));
  return {
    ...(block && { type: block }),
    ...(unavailable.length > 0 && { unavailable }),
    ...Object.fromEntries(fields),
  };
}
