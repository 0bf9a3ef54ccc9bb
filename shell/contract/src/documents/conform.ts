import { blankOf } from './blank';
import { groupOf, isData, type Data, type FieldSchema } from './field-schema';
import { withPresentNames } from './former-names';
import { FORMATS } from './formats';
import { isPrice, priceFault } from './price';

export interface Conformed {
  /** With defaults filled in, and a blank in place of whatever has the wrong shape. Unknown fields are kept, and blocks of an unknown type left out. */
  data: Data;
  /** A sentence for each field at fault, by its path, such as `scope.rows.2.text`. */
  faults: Record<string, string>;
}

/** `shape` asks only whether a page can be drawn from it, as of a draft. `whole` also holds it to every limit. */
export type Strictness = 'shape' | 'whole';

const LINK = /^(\/(?![/\\])|#|https?:\/\/[^\s/]|mailto:|tel:)[^\s\\]*$/i;

/** Whether an address leads to a page, a mailbox or a phone, and so can never be a script. */
export const isSafeLink = (address: string): boolean => LINK.test(address);

const count = (number: number): string => number.toLocaleString('en');

function shapeFault(schema: FieldSchema, value: unknown): string | undefined {
  const { widget } = schema;
  const [type] = [schema.type].flat();
  if (value === null && schema.type.includes('null')) return undefined;
  if (schema.enum) return schema.enum.some((one) => one === value) ? undefined : 'must be one of its choices';
  if (type === 'string') return typeof value === 'string' ? undefined : 'must be text';
  if (type === 'integer') return Number.isInteger(value) ? undefined : 'must be a whole number';
  if (type === 'boolean') return typeof value === 'boolean' ? undefined : 'must be yes or no';
  if (type === 'array') return Array.isArray(value) ? undefined : 'must be a list';
  if (widget === 'price')
    return value === null || isPrice(value)
      ? undefined
      : 'must be in whole rupees, and its days whole numbers';
  if (widget === 'picture' || widget === 'file')
    return value === null || (isData(value) && typeof value.src === 'string')
      ? undefined
      : 'must be an upload';
  if (!isData(value)) return 'must be a group of fields';
  return groupOf(schema, value) ? undefined : `is of an unknown type, ${JSON.stringify(value.type)}`;
}

function textFault(
  { widget, minLength, maxLength = Infinity }: FieldSchema,
  value: string,
): string | undefined {
  if (!value.trim()) return minLength ? 'is required' : undefined;
  if (value.length > maxLength && Array.from(value).length > maxLength)
    return `must be at most ${count(maxLength)} characters`;
  if (widget === 'link' && !isSafeLink(value.trim())) return 'must begin with /, https://, mailto: or tel:';
  const isDay = (): boolean => new Date(value).toJSON()?.slice(0, 10) === value;
  return widget === 'date' && !isDay() ? 'must be a date' : undefined;
}

function limitFault(schema: FieldSchema, value: unknown): string | undefined {
  const { minimum = -Infinity, maximum = Infinity, minItems = 0, maxItems = Infinity } = schema;
  if (typeof value === 'string') return textFault(schema, value);
  if (schema.widget === 'price' && isPrice(value)) return priceFault(value);
  if (typeof value === 'number' && value < minimum) return `must be at least ${count(minimum)}`;
  if (typeof value === 'number' && value > maximum) return `must be at most ${count(maximum)}`;
  if (!Array.isArray(value)) return undefined;
  if (value.length < minItems) return `needs at least ${count(minItems)}`;
  return value.length > maxItems ? `may have at most ${count(maxItems)}` : undefined;
}

/** A sentence that says what is wrong with one field's value, if anything is. What it holds is not looked into. */
export function faultOf(
  schema: FieldSchema,
  value: unknown,
  strictness: Strictness = 'whole',
): string | undefined {
  const isWhole = strictness === 'whole';
  const fault =
    value === undefined
      ? 'is required'
      : (shapeFault(schema, value) ?? (isWhole && limitFault(schema, value)));
  if (fault) return schema.refusal ?? `${schema.title.replace(' (optional)', '')} ${fault}`;
  const format = schema.format && FORMATS[schema.format];
  const isMisformed =
    isWhole && format && typeof value === 'string' && value.trim() && !format.fits(value.trim());
  return isMisformed ? (schema.refusal ?? format.refusal) : undefined;
}

function completed(schema: FieldSchema, value: Data): Data {
  return schema.widget === 'price' ? { instalments: [], ...value } : withPresentNames(schema, value);
}

/** Reads a document's data by its kind's schema. The API, the shell, the build and the editor all judge by this. */
export function conform(root: FieldSchema, given: Data, strictness: Strictness = 'whole'): Conformed {
  const faults: Conformed['faults'] = {};

  function readGroup(schema: FieldSchema, value: Data, path: string[]): Data {
    const fields = Object.entries(groupOf(schema, value)?.properties ?? {});
    const known = fields.map(([name, field]) => [name, read(field, value[name], [...path, name])]);
    return { ...value, ...Object.fromEntries(known) };
  }

  function read(schema: FieldSchema, stored: unknown, path: string[]): unknown {
    const filled = stored === '' && schema.type.includes('null') ? null : stored;
    const present = filled ?? (schema.properties ? {} : schema.default);
    const value = isData(present) ? completed(schema, present) : present;
    const fault = faultOf(schema, value, strictness);
    if (fault) faults[path.join('.')] = fault;
    if (fault && faultOf(schema, value, 'shape')) return schema.oneOf ? undefined : blankOf(schema);
    const { items } = schema;
    if (items && Array.isArray(value))
      return value
        .map((item, index) => read(items, item, [...path, `${index}`]))
        .filter((item) => item !== undefined);
    return schema.type === 'object' && isData(value) ? readGroup(schema, value, path) : value;
  }

  return { data: readGroup(root, withPresentNames(root, given), []), faults };
}
