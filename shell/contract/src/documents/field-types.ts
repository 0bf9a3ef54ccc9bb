import type { FieldSchema } from './field-schema';

/** A field's schema, with the types of what is stored for it and of what a page is given. */
export interface Field<Kept = unknown, Given = Kept> extends FieldSchema {
  /** Only the type checker sees this. */
  readonly types?: { stored: Kept; shown: Given };
}

export type Fields = Record<string, Field>;

export type StoredValue<F extends Field> = NonNullable<F['types']>['stored'];
export type ShownValue<F extends Field> = NonNullable<F['types']>['shown'];

type Omittable<F extends Fields> = {
  [Name in keyof F]: undefined extends StoredValue<F[Name]> ? Name : never;
}[keyof F];

/** Fields as a starting document writes them. One with a default may be left out. */
export type Stored<F extends Fields> = { [Name in Exclude<keyof F, Omittable<F>>]: StoredValue<F[Name]> } & {
  [Name in Omittable<F>]?: StoredValue<F[Name]>;
};

/** Fields as a page is given them. */
export type Shown<F extends Fields> = { [Name in keyof F]: ShownValue<F[Name]> } & {
  /** The links and references among them that are null because their page is hidden or gone, and not because they are empty. */
  unavailable?: string[];
};

/** Adds `undefined` to a stored type when the field's options give it a default. */
export type OrDefault<Options> = Options extends { optional: true } | { default: unknown }
  ? undefined
  : never;
