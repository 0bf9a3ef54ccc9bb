import type { FieldSchema } from './field-schema';

/** A new value for a field. With `isFilled`, required text holds its own label, so that it can be published as it is. */
export function blankOf(schema: FieldSchema, isFilled = false): unknown {
  const { widget, items, properties, oneOf = [], block } = schema;
  if (schema.default !== undefined) return schema.default;
  if (oneOf[0]) return blankOf(oneOf[0], isFilled);
  if (items) return Array.from({ length: schema.minItems ?? 0 }, () => blankOf(items, isFilled));
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [name, blankOf(field, isFilled)]);
    return { ...(block && { type: block }), ...Object.fromEntries(fields) };
  }
  if (widget === 'number') return schema.minimum ?? 0;
  if (schema.enum) return schema.enum[0];
  if (!isFilled || widget === 'reference') return '';
  if (widget === 'date') return new Date().toISOString().slice(0, 10);
  return widget === 'link' ? '/' : schema.title.slice(0, schema.maxLength);
}
