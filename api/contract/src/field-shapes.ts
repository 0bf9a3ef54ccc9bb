// Fields are declared once, in the field language. Routes and OpenAPI get their zod schemas from that.
import { faultOf, ROW_KEY, type FieldSchema } from '@parkota/contract/documents';
import type { Field, Fields, ShownValue } from '@parkota/contract/fields';
import { z } from 'zod';
import { picture } from './common';
import { price } from './prices';
import { tidyText } from './rules/pasted-text';

/** What is shown, without what the shell adds to a document's groups. */
type Plain<Value> = Value extends (infer Row)[]
  ? Plain<Row>[]
  : Value extends object
    ? { [Name in Exclude<keyof Value, 'unavailable'>]: Plain<Value[Name]> }
    : Value;

type Shapes<F extends Fields> = {
  [Name in keyof F]: z.ZodType<Plain<ShownValue<F[Name]>>, Plain<ShownValue<F[Name]>>>;
};

interface ShapeOptions {
  /** For an answer: a field that was added since it was stored has its default. */
  fillsDefaults?: boolean;
  /** For an editor, which tells rows apart by their keys. A page has no use for them. */
  keepsRowKeys?: boolean;
}

function bareShapeOf(field: FieldSchema, options: ShapeOptions, isRow: boolean): z.ZodType {
  const { widget, items, properties } = field;
  const error = ({ input }: { input?: unknown }): string | undefined => faultOf(field, input, 'shape');
  if (items) return z.array(shapeOf(items, options, true), { error });
  if (properties) {
    const key = isRow && options.keepsRowKeys && { [ROW_KEY]: z.string().max(40).optional() };
    // A row is always given whole, so what it leaves out has its default.
    const fillsDefaults = isRow || options.fillsDefaults;
    return z.object({ ...shapesOf(properties, { ...options, fillsDefaults }), ...key }, { error });
  }
  if (field.enum) return z.enum(field.enum, { error });
  if (widget === 'picture') return picture;
  if (widget === 'file') return z.object({ src: z.string(), name: z.string() });
  if (widget === 'price') return price;
  if (widget === 'number') return z.int({ error });
  return widget === 'flag' ? z.boolean({ error }) : z.string({ error });
}

function shapeOf(field: FieldSchema, options: ShapeOptions, isRow = false): z.ZodType {
  const { title, description, maxLength, type, default: fallback } = field;
  const bare = bareShapeOf(field, options, isRow);
  const shape = (type.includes('null') ? bare.nullable() : bare).meta({ title, description, maxLength });
  return options.fillsDefaults && fallback !== undefined ? shape.default(fallback) : shape;
}

/** The types of some fields, and none of their limits: `conform` holds a write to those. */
export function shapesOf<F extends Fields>(fields: F, options?: ShapeOptions): Shapes<F>;
export function shapesOf(fields: Fields, options: ShapeOptions = {}): Record<string, z.ZodType> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, shapeOf(field, options)]));
}

/** One text of a form, tidied and held to its field's limits. */
export function textOf(field: Field): z.ZodString {
  return z
    .string({ error: ({ input }) => faultOf(field, input) })
    .overwrite(tidyText)
    .superRefine((value, context) => {
      const fault = faultOf(field, value);
      if (fault) context.addIssue(fault);
    })
    .meta({ title: field.title, minLength: field.minLength, maxLength: field.maxLength });
}
