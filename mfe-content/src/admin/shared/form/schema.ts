import type { FileRule } from '@parkota/api-contract/rules/uploads';
import { groupOf, isData, type Data, type FieldSchema } from '@parkota/contract/documents';
import type { ComponentType } from 'react';

/** A field as the form draws it: what a release can declare, and a few things that only the admin's own forms need. */
export interface FormField extends FieldSchema {
  properties?: Record<string, FormField>;
  items?: FormField;
  oneOf?: FormField[];
  /** Fields beside it that mean something else once it changes, so that they are never merged apart from it. */
  takesAlong?: string[];
  /** Whether someone else's change to this value must be agreed to before a save goes on. */
  needsConsent?: (theirs: unknown) => boolean;
  /** Makes a file field one whose file is sent with the save. */
  rule?: FileRule;
  isRequired?: boolean;
  /** In place of its widget's. */
  Control?: ComponentType<FieldProps>;
}

export interface FieldProps {
  schema: FormField;
  /** Where its value stands in the data, such as `months.2.title`. The API names its refusals the same way. */
  path: string;
}

/** Schemas arrive from the API as plain JSON. */
export function asFormField(json: unknown): FormField {
  const isField = (value: unknown): value is FormField => isData(value) && typeof value.widget === 'string';
  if (!isField(json)) throw new Error('This is no schema of a form.');
  return json;
}

export const pathTo = (parent: string, key: string | number): string =>
  parent ? `${parent}.${key}` : `${key}`;

export const isWithin = (path: string, parent: string): boolean => `${path}.`.startsWith(`${parent}.`);

/** A group's fields, or those of a block's own type. */
export function fieldsOf(schema: FormField, value: unknown): [name: string, field: FormField][] {
  return Object.entries(groupOf(schema, isData(value) ? value : {})?.properties ?? {});
}

export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asData = (value: unknown): Data => (isData(value) ? value : {});

export function valueAt(data: Data, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    Array.isArray(value) ? value[Number(key)] : asData(value)[key];
  return path ? path.split('.').reduce<unknown>(step, data) : data;
}

/** A copy with one value changed. */
export function withValue(data: Data, path: string, value: unknown): Data {
  function put(parent: unknown, [key, ...rest]: string[]): unknown {
    if (key === undefined) return value;
    if (Array.isArray(parent)) return parent.map((item, at) => (at === Number(key) ? put(item, rest) : item));
    return { ...asData(parent), [key]: put(asData(parent)[key], rest) };
  }
  return asData(put(data, path.split('.')));
}
