import { z } from 'zod';
import { text, timestamp } from './common';

export const documentParams = z.object({ id: z.string().max(200) });

export const documentStatus = z.enum(
  ['published', 'draft', 'hidden'],
  'status must be published, draft or hidden',
);

const data = z.record(z.string(), z.unknown(), 'data must be an object of fields');
const address = text('The address', 200);
const version = z.int('Give the version that was edited');

export const documentItem = z.object({
  id: z.string(),
  section: z.string(),
  kind: z.string(),
  title: z.string(),
  status: documentStatus,
  path: z.string().nullable().meta({ description: "Its page's canonical address." }),
  version: z.int(),
  isEdited: z.boolean().meta({ description: "Its words are the owner's, and no longer follow its release." }),
  isAdded: z
    .boolean()
    .meta({ description: 'The owner made it: it can go into the bin, and cannot be reset.' }),
  isFixed: z.boolean().meta({ description: 'It can be neither hidden nor moved.' }),
  isUnreadable: z.boolean().meta({
    description: 'The live release cannot read all of it. Unless it is fixed, it is hidden meanwhile.',
  }),
  hasDraft: z.boolean().meta({ description: 'It has changes that only its preview shows.' }),
  endsOn: z.string().nullable().meta({ description: 'The last day of a campaign.' }),
  hasNewWording: z
    .boolean()
    .meta({ description: 'It keeps its wording from before an upgrade. A reset takes the new.' }),
  claims: z
    .array(z.string())
    .meta({ description: 'The fields that the owner has yet to change or confirm.' }),
  updatedAt: timestamp.nullable(),
  deletedAt: timestamp.nullable(),
});
export type DocumentItem = z.infer<typeof documentItem>;

export const documentQuery = z.object({
  kind: z.string().optional(),
  path: z
    .string()
    .optional()
    .meta({ description: 'The address of its page, or an alias or former address.' }),
  q: text('The search', 200).optional(),
  bin: z.stringbool('bin must be true or false').default(false),
});
export type DocumentQuery = z.infer<typeof documentQuery>;

export const documentList = z.object({
  items: z.array(
    documentItem.extend({ excerpt: z.string().optional().meta({ description: 'Where `q` was found.' }) }),
  ),
});
export type DocumentList = z.infer<typeof documentList>;

export const linkQuery = z.object({ href: text('The link', 2000) });

export const linkTarget = z.object({
  page: documentItem.nullable().meta({ description: 'The document whose page it opens.' }),
  fault: z.string().nullable().meta({ description: 'Why it leads nowhere.' }),
});
export type LinkTarget = z.infer<typeof linkTarget>;

const schemaKey = z
  .string()
  .meta({ description: "A digest of the kind's schema, which a release may change." });

export const wholeDocument = documentItem.extend({
  schemaKey,
  data: data.meta({ description: 'With its draft, if it has one.' }),
  previewPath: z
    .string()
    .meta({ description: 'Whoever opens this path sees its draft. No login is needed.' }),
});
export type WholeDocument = z.infer<typeof wholeDocument>;

export const documentChange = z.object({
  version,
  data: data.optional().meta({ description: 'A field that is left out stays as it is.' }),
  path: address.optional(),
  status: documentStatus.optional(),
  draft: z
    .boolean()
    .default(false)
    .meta({ description: 'Only the preview changes, and fields may be unfinished.' }),
});
export type DocumentChange = z.input<typeof documentChange>;

/** A version is optional here. A stale one gets 409. */
export const documentStep = z.object({ version: version.optional() }).nullish();

export const newDocument = z.object({
  copyOf: z.string().optional(),
  kind: z.string().optional(),
  template: z.string().optional(),
  path: address.optional(),
  title: text('Title', 200).optional(),
});
export type NewDocument = z.infer<typeof newDocument>;

export const documentIds = z.object({ ids: z.array(z.string(), "Give the documents' ids").max(5000) });

export const documentKind = z.object({
  name: z.string(),
  section: z.string(),
  label: z.string(),
  plural: z
    .string()
    .nullable()
    .meta({ description: 'Null when the owner cannot add documents of this kind.' }),
  hasPage: z.boolean(),
  role: z
    .enum(['form', 'notice'])
    .optional()
    .meta({ description: 'Its documents say what the lead forms ask.' }),
  catalogue: z.string().nullable(),
  templates: z.array(z.object({ name: z.string(), label: z.string() })),
  schema: data.meta({ description: 'JSON Schema, with a `widget` on each field.' }),
  schemaKey,
});
export type DocumentKind = z.infer<typeof documentKind>;

const catalogueItem = z.object({
  slug: z.string(),
  name: z.string(),
  path: z.string().nullable(),
  group: z.string(),
  id: z.string(),
});
export const catalogue = z.object({ items: z.array(catalogueItem) });

export const wholeCatalogue = z.object({
  items: z.array(
    catalogueItem.extend({
      isPublished: z.boolean(),
      kindLabel: z.string().meta({ description: 'Such as "Course" or "Service".' }),
    }),
  ),
});
export type Catalogue = z.infer<typeof wholeCatalogue>;

export const coursePrices = z.object({
  items: z.array(
    z.object({ slug: z.string(), amount: z.int(), instalments: z.int().meta({ description: 'How many.' }) }),
  ),
});
export type CoursePrices = z.infer<typeof coursePrices>;

export const newRedirect = z.object({
  from: text('The old address', 500),
  to: text('The new address', 2000),
});
export type NewRedirect = z.infer<typeof newRedirect>;

export const redirect = newRedirect.extend({ id: z.int() });
export type Redirect = z.infer<typeof redirect>;

/** What the owner has done to a document, for a shell to lay over its release. Whatever is null follows the release. */
export const documentRecord = z.object({
  id: z.string(),
  status: documentStatus.nullable(),
  path: z.string().nullable(),
  formerPaths: z.array(z.string()),
  position: z.int().nullable(),
  claims: z.array(z.string()).nullable(),
  revision: z.string().regex(/^\w+$/).nullable(),
  /** The live release cannot read its words. `status` already follows from that. */
  isUnreadable: z.boolean().optional(),
});

/** Two names of one field, in the group `parent`. */
export const fieldRename = z.object({ parent: z.string(), name: z.string(), was: z.string() });

export const documentBodies = z.array(
  z.object({ id: z.string(), revision: z.string().regex(/^\w+$/), data }),
);
export type DocumentBodies = z.infer<typeof documentBodies>;

export const documentPreview = documentRecord.extend({ data: data.nullable() });
export type DocumentPreview = z.infer<typeof documentPreview>;

export const documentData = data;
