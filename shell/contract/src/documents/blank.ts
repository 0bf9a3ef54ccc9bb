import type { FieldSchema } from './field-schema';

/** A new value for a field. Required text is empty, so it cannot be published until it is written. */
export function blankOf(schema: FieldSchema): unknown {
  const { widget, items, properties, oneOf = [], block } = schema;
  if (schema.default !== undefined) return schema.default;
  if (oneOf[0]) return blankOf(oneOf[0]);
  if (items) return Array.from({ length: schema.minItems ?? 0 }, () => blankOf(items));
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [name, blankOf(field)]);
    return { ...(block && { type: block }), ...Object.fromEntries(fields) };
  }
  if (widget === 'number') return schema.minimum ?? 0;
  return schema.enum?.[0] ?? '';
}
