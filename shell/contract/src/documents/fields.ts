// The vocabulary of fields. Each function gives plain JSON Schema, so all that it checks can travel in a release.
import type { FieldSchema, IconStrokes, TextFormat, Widget } from './field-schema';
import type { Field, Fields, OrDefault, Shown, ShownValue, Stored, StoredValue } from './field-types';
import type { Price } from './price';
import type { Card, RichNode, UploadedFile, UploadedPicture } from './shown';

interface Options<Value = never> {
  hint?: string;
  default?: Value;
  /** The name that it had in an earlier release, in the same group. The owner's value follows it. */
  was?: string | string[];
  /** False for what belongs to one document alone: a copy begins without it. Not inside a list. */
  copied?: boolean;
  /** Whether its texts can have Hindi. Without it, as for the group, list or kind that it is in. */
  translated?: boolean;
}

interface StringOptions extends Options<string> {
  /** May be left empty, as it is at first. */
  optional?: boolean;
  max?: number;
  /** Its default in Hindi. */
  hi?: string;
}

interface ListOptions<Item> extends Options<Item[]> {
  optional?: boolean;
  min?: number;
  max?: number;
}

function field(
  widget: Widget,
  type: FieldSchema['type'],
  title: string,
  options: Options<unknown> = {},
): FieldSchema {
  const { hint: description, copied, translated, was } = options;
  return { widget, type, title, description, default: options.default, copied, translated, was };
}

function string(widget: Widget, label: string, most: number, options: StringOptions = {}): FieldSchema {
  const { optional, max = most } = options;
  const schema = field(widget, 'string', label, { default: optional ? '' : undefined, ...options });
  return { ...schema, minLength: optional ? 0 : 1, maxLength: max, hi: options.hi };
}

type StringField<O, Given = string> = Field<string | OrDefault<O>, Given>;

/** One line. In all text, `{name}`, `{email}` and `{phone}` stand for the site's settings. */
export function text<const O extends StringOptions & { format?: TextFormat }>(
  label: string,
  options?: O,
): StringField<O> {
  return { ...string('text', label, 300, options), format: options?.format };
}

/** A paragraph. */
export function longText<const O extends StringOptions>(label: string, options?: O): StringField<O> {
  return string('longText', label, 10_000, options);
}

/** Markdown, with headings, lists, emphasis and links. */
export function richText<const O extends StringOptions>(
  label: string,
  options?: O,
): StringField<O, RichNode[]> {
  return string('richText', label, 100_000, options);
}

/** A day, such as 2027-01-15. */
export function date<const O extends StringOptions>(label: string, options?: O): StringField<O> {
  return string('date', label, 10, options);
}

/** A page of the site, a web address, `mailto:`, `tel:` or `#fragment`. Null when it is empty or leads nowhere. */
export function link<const O extends StringOptions>(
  label: string,
  options?: O,
): StringField<O, string | null> {
  return string('link', label, 2000, options);
}

/** Another document's id. A page is given its card, or null when it is hidden. */
export function reference<C extends Card = Card>(
  label: string,
  { kinds, ...options }: StringOptions & { kinds?: string[] } = {},
): Field<string | undefined, C | null> {
  return { ...string('reference', label, 200, options), kinds };
}

/** A whole number. */
export function number<const O extends Options<number> & { min?: number; max?: number }>(
  label: string,
  options?: O,
): Field<number | OrDefault<O>, number> {
  return { ...field('number', 'integer', label, options), minimum: options?.min ?? 0, maximum: options?.max };
}

/** An amount with an optional plan of instalments, or null. The desk admits at the price of a catalogue's document. */
export function price(
  label: string,
  { hint, was }: Options = {},
): Field<Price | null | undefined, Price | null> {
  return field('price', ['object', 'null'], label, { hint, was, default: null });
}

/** A text or a number that may be left empty, and is then null. */
export function orNull<Kept, Given>(of: Field<Kept, Given>): Field<Kept | null | undefined, Given | null> {
  return { ...of, type: [of.type, 'null'].flat(), default: null, minLength: undefined };
}

export function flag(label: string, options: Options<boolean> = {}): Field<boolean | undefined, boolean> {
  return field('flag', 'boolean', label, { default: false, ...options });
}

/** One of `labels`' keys. */
export function choice<Value extends string, const O extends Options<NoInfer<Value>>>(
  label: string,
  labels: Record<Value, string>,
  options?: O,
): Field<Value | OrDefault<O>, Value> {
  return { ...field('choice', 'string', label, options), enum: Object.keys(labels), labels };
}

/** One of the given icons, stored by its name. A page is given its strokes, so it loads no others. */
export function icon<Name extends string>(
  label: string,
  icons: Record<Name, IconStrokes>,
  options: Options<NoInfer<Name>> = {},
): Field<Name | undefined, IconStrokes> {
  const names = Object.keys(icons);
  return { ...field('icon', 'string', label, { default: names[0], ...options }), enum: names, icons };
}

export function picture(
  label: string,
  { hint, copied, translated, was }: Options = {},
): Field<null | undefined, UploadedPicture | null> {
  return field('picture', ['object', 'null'], label, { hint, copied, translated, was, default: null });
}

export function file(
  label: string,
  { hint, copied, was, accepts = 'pdf' }: Options & Pick<FieldSchema, 'accepts'> = {},
): Field<null | undefined, UploadedFile | null> {
  return { ...field('file', ['object', 'null'], label, { hint, copied, was, default: null }), accepts };
}

/** A group whose fields all have defaults may itself be left out. */
export function group<F extends Fields>(
  label: string,
  fields: F,
  { hint, translated, was }: Options = {},
): Field<Stored<F> | ({} extends Stored<F> ? undefined : never), Shown<F>> {
  return { ...field('group', 'object', label, { hint, translated, was }), properties: fields };
}

type ListField<Item, O, Given> = Field<Item[] | OrDefault<O>, Given[]>;

function array(
  widget: Widget,
  label: string,
  items: FieldSchema,
  options: ListOptions<unknown> = {},
): FieldSchema {
  const { optional, min = 0, max = 100 } = options;
  const schema = field(widget, 'array', label, { default: optional ? [] : undefined, ...options });
  return { ...schema, items, minItems: min, maxItems: max };
}

/** An item is left out of the page when it is, or has as a required field, a link or reference that leads nowhere. */
export function list<Item extends Field, const O extends ListOptions<StoredValue<Item>>>(
  label: string,
  item: Item,
  options?: O,
): ListField<StoredValue<Item>, O, NonNullable<ShownValue<Item>>> {
  return array('list', label, item, options);
}

/** Any number of `labels`' keys, in the order chosen. */
export function choices<Value extends string, const O extends ListOptions<NoInfer<Value>>>(
  label: string,
  labels: Record<Value, string>,
  options?: O,
): ListField<Value, O, Value> {
  return array('choices', label, choice(label, labels), options);
}

type Block<Types extends Fields, Side extends 'stored' | 'shown'> = {
  [Type in keyof Types]: { type: Type } & NonNullable<NonNullable<Types[Type]['types']>[Side]>;
}[keyof Types];

/** A list whose items are each one of several groups, and name theirs in `type`. `item` is what one is called. */
export function blocks<
  Types extends Fields,
  const O extends ListOptions<{ type: string }> & { item?: string },
>(label: string, types: Types, options?: O): ListField<Block<Types, 'stored'>, O, Block<Types, 'shown'>> {
  const oneOf = Object.entries(types).map(([block, schema]) => ({ ...schema, block }));
  return array('list', label, { ...field('block', 'object', options?.item ?? 'Block'), oneOf }, options);
}
