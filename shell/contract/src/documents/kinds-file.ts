// A release's `kinds.json`.
import { z } from 'zod';
import { conform } from './conform';
import type { FieldSchema } from './field-schema';
import type { Kind } from './kind';
import { documentId } from './place';
import { nameClashes, renamesOf, strayRenames } from './renames';
import { readTree } from './translation-tree';

export const KINDS_FILE = 'kinds.json';

/** The first contract whose sections show documents. */
export const DOCUMENTS_CONTRACT = 2;

export const documentPath = z
  .string()
  .regex(
    /^\/$|^(\/[\w~-][\w.~-]*)+$/,
    'An address looks like /summer-batch: a slash, then English letters, digits and dashes',
  );

const name = z.string().regex(/^[a-z0-9][a-z0-9-]{0,79}$/, 'Use lower-case letters, digits and dashes');
const names = z.array(z.string());
const data = z.record(z.string(), z.unknown());

const MOST_FORMER_NAMES = 10;
const formerName = z
  .string()
  .regex(
    /^(?!_key$|__proto__$)[\w-]{1,80}$/,
    '`was` is the name of a field in the same group, such as "salary"',
  );

const fieldSchema: z.ZodType<FieldSchema> = z.looseObject({
  widget: z.custom<FieldSchema['widget']>((widget) => typeof widget === 'string'),
  type: z.union([z.string(), names]),
  title: z.string(),
  hi: z.string().optional(),
  was: z.union([formerName, z.array(formerName).max(MOST_FORMER_NAMES)]).optional(),
  enum: names.optional(),
  properties: z.lazy(() => z.record(z.string(), fieldSchema)).optional(),
  items: z.lazy(() => fieldSchema).optional(),
  oneOf: z.lazy(() => z.array(fieldSchema)).optional(),
});

const kind = z.object({
  name,
  hasPage: z.boolean(),
  label: z.string(),
  plural: z.string().optional(),
  catalogue: z.string().optional(),
  offering: z.string().optional(),
  isReadWhole: z.boolean().optional(),
  shownAt: z.string().optional(),
  role: z.enum(['form', 'notice']).optional(),
  isModelTranslated: z.boolean().optional(),
  schema: fieldSchema,
  card: names,
  claims: names,
  templates: z.array(z.object({ name: z.string(), label: z.string(), data })).optional(),
  documents: z.array(
    z.object({
      slug: name,
      path: documentPath.optional(),
      aliases: z.array(documentPath).optional(),
      status: z.enum(['published', 'draft', 'hidden']).optional(),
      isFixed: z.boolean().optional(),
      shownAt: z.string().optional(),
      claims: names.optional(),
      data,
      earlier: data.optional(),
      hi: data.optional(),
    }),
  ),
});

/** A page is given these beside a document's fields. */
const FACTS = ['id', 'slug', 'path', 'samples'];

function faultsOf({ name: kindName, hasPage, schema, documents, templates = [] }: Kind): string[] {
  const written = [
    ...documents.flatMap((one) =>
      [one.data, one.earlier ?? []].flat().map((words) => [documentId(kindName, one.slug), words] as const),
    ),
    ...templates.map((template) => [`The template "${template.name}"`, template.data] as const),
  ];
  return [
    ...strayRenames(schema, kindName),
    ...FACTS.filter((fact) => schema.properties?.[fact]).map(
      (fact) => `The kind "${kindName}" may not have a field named ${fact}.`,
    ),
    ...documents
      .filter(({ path }) => Boolean(path) !== hasPage)
      .map(
        ({ slug }) =>
          `${documentId(kindName, slug)} ${hasPage ? 'needs a path' : 'has a path, but no page'}.`,
      ),
    ...documents.flatMap(({ slug, data: english, hi }) =>
      Object.entries(hi ? readTree(schema, conform(schema, english, 'shape').data, hi).faults : {}).map(
        ([field, fault]) => `The Hindi of ${documentId(kindName, slug)}, at ${field}: ${fault}.`,
      ),
    ),
    ...written.flatMap(([subject, words]) =>
      Object.entries(conform(schema, words).faults).map(
        ([field, fault]) => `${subject}, at ${field}: ${fault}.`,
      ),
    ),
  ];
}

function doubles(values: string[]): string[] {
  return values
    .filter((value, index) => values.indexOf(value) < index)
    .map((value) => `${value} is listed twice.`);
}

export const kindsSchema: z.ZodType<Kind[]> = z.array(kind).superRefine((kinds, context) => {
  const ids = kinds.flatMap((one) => one.documents.map(({ slug }) => documentId(one.name, slug)));
  const faults = [...doubles(kinds.map((one) => one.name)), ...doubles(ids), ...kinds.flatMap(faultsOf)];
  faults.push(...nameClashes(kinds, renamesOf(kinds)));
  for (const fault of faults) context.addIssue(fault);
});
