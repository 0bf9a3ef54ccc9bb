/** An icon's strokes, as the `lucide` package gives them. */
export type IconStrokes = [tag: string, attributes: Record<string, string | number | undefined>][];

/** What a field is, which decides its control in the editor, its check and what a page is given for it. */
export type Widget =
  | 'text'
  | 'longText'
  | 'richText'
  | 'number'
  | 'price'
  | 'flag'
  | 'date'
  | 'choice'
  | 'choices'
  | 'icon'
  | 'link'
  | 'reference'
  | 'picture'
  | 'file'
  | 'group'
  | 'list'
  | 'block';

/** What a line of text must look like. It also chooses the phone's keyboard. */
export type TextFormat = 'email' | 'tel' | 'uri' | 'time-zone' | 'time-of-day' | 'color' | 'slug';

/** A field as JSON Schema, with a few keywords of our own. This is what travels in a release. */
export interface FieldSchema {
  widget: Widget;
  type: string | string[];
  /** Its label. */
  title: string;
  /** Its hint. */
  description?: string;
  /** Fields that name the same section stand together, under it as a heading. */
  section?: string;
  /** Said in place of the usual sentence, whatever is wrong with the field. */
  refusal?: string;
  format?: TextFormat;
  /** What a document that lacks the field is read with. */
  default?: unknown;
  /** Its other names. A value that is stored under one of them is read as its own. */
  was?: string | string[];
  /** False where a copy of a document begins without it. */
  copied?: boolean;
  /** Whether its texts differ by language. Without it, as for the group or list that it is in. */
  translated?: boolean;
  /** It names a place, so its Hindi is shown only for the very English that it translates. */
  isPlace?: boolean;
  /** Its default in Hindi. */
  hi?: string;
  /** 1 where a string may not be empty. */
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  /** Of a choice or an icon. `labels` and `icons` are keyed by these values. */
  enum?: string[];
  labels?: Record<string, string>;
  icons?: Record<string, IconStrokes>;
  /** The kinds that a reference may name. Without it, any course or service of the catalogue. */
  kinds?: string[];
  /** Of a file. */
  accepts?: 'pdf' | 'video';
  /** Of a group, in the editor's order. */
  properties?: Record<string, FieldSchema>;
  /** Of a list, or of choices. */
  items?: FieldSchema;
  minItems?: number;
  maxItems?: number;
  /** A block is one of these groups: the one whose `block` its own `type` names. */
  oneOf?: FieldSchema[];
  block?: string;
  /** Of a block: the document's own fields that its page shows only through it. Search follows this. */
  shows?: string[];
}

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The group that describes a value: the field's own, or for a block, that of its type. */
export function groupOf(schema: FieldSchema, value: Data): FieldSchema | undefined {
  return schema.oneOf ? schema.oneOf.find(({ block }) => block === value.type) : schema;
}
