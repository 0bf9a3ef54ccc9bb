import type { FieldSchema, Widget } from '@parkota/contract/documents';
import { z } from 'zod';

/** JSON Schema, with what `.meta()` has added: a `title`, and perhaps a `description`, `labels`, `section` or `widget`. */
interface Described extends Partial<Omit<FieldSchema, 'properties' | 'items'>> {
  format?: string;
  anyOf?: Described[];
  properties?: Record<string, Described>;
  items?: Described;
}

const LONGEST_LINE = 300;
const WIDGETS: Record<string, Widget> = {
  object: 'group',
  array: 'list',
  integer: 'number',
  boolean: 'flag',
};

function widgetOf({ widget, type, format, enum: choices, maxLength = 0 }: Described): Widget {
  if (choices) return widget ?? 'choice';
  if (format === 'date') return 'date';
  return widget ?? WIDGETS[String(type)] ?? (maxLength > LONGEST_LINE && !format ? 'longText' : 'text');
}

function toField({ anyOf, ...outer }: Described, name: string): FieldSchema {
  // The one union here is with null, which an empty control stands for.
  const { properties, items, ...schema } = { ...anyOf?.[0], ...outer };
  const widget = widgetOf(schema);
  const type = anyOf ? [String(schema.type), 'null'] : String(schema.type);
  const field: FieldSchema = { ...schema, widget, type, title: schema.title ?? name };
  if (items) field.items = toField(items, name);
  if (properties && widget === 'group') {
    field.properties = Object.fromEntries(
      Object.entries(properties).map(([key, value]) => [key, toField(value, key)]),
    );
  }
  return field;
}

/** A list's or the settings' schema as the admin draws a form from it, in the vocabulary of documents. */
export function formSchemaOf(schema: z.ZodType): Record<string, unknown> {
  const described: Described = JSON.parse(JSON.stringify(z.toJSONSchema(schema)));
  return { ...toField(described, 'Form') };
}
