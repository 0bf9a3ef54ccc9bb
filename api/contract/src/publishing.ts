// What posts, bulletins and trending topics have in common.
import { z } from 'zod';
import { picture, text, timestamp } from './common';
import { textOf } from './field-shapes';
import { inLanguage, languageQuery } from './languages';
import { ITEM_FIELDS } from './rules/item-fields';
import { ITEM_LIMITS } from './rules/publishing';
import { MAX_ALT_LENGTH } from './rules/uploads';

export const itemStatus = z.enum(
  ['draft', 'scheduled', 'published'],
  'status must be draft, scheduled or published',
);
export type ItemStatus = z.infer<typeof itemStatus>;

export const item = z.object({
  id: z.int(),
  title: z.string(),
  status: itemStatus,
  publishAt: timestamp.nullable(),
  version: z.int(),
  sample: z.boolean(),
  createdAt: timestamp.meta({ description: 'The time of publication. For a draft, of its first save.' }),
  updatedAt: timestamp,
  ...inLanguage,
});
export type Item = z.infer<typeof item>;

export const thumbnailed = z.object({
  thumbnail: z.string().nullable(),
  thumbnailName: z.string().nullable(),
  picture: picture.nullable().meta({ description: 'The thumbnail, in all its widths.' }),
  socialImage: z.string().nullable().meta({ description: 'The thumbnail as a 1200×630 JPEG.' }),
});
export type Thumbnailed = z.infer<typeof thumbnailed>;

export const formFlag = z.union([z.boolean(), z.stringbool()], 'Give true or false').optional();

const moment = z.iso
  .datetime({
    offset: true,
    error: 'publishAt must be a time with its zone, such as 2027-01-15T09:00:00+05:30',
  })
  .refine(
    (value) => /^(19[7-9]|2\d\d)/.test(value),
    'The time of publication must be in the years 1970 to 2999',
  );

export const itemInput = z.object({
  title: textOf(ITEM_FIELDS.title),
  status: itemStatus.optional(),
  publishAt: z.preprocess((value) => (value === '' ? null : value), moment.nullable()).optional(),
  version: z.coerce
    .number('version must be a whole number')
    .int('version must be a whole number')
    .optional()
    .meta({ description: 'The version that was edited. A stale one gets 409.' }),
});
export type ItemInput = z.infer<typeof itemInput>;

export const thumbnailInput = z.object({
  thumbnailAlt: text('Alt text', MAX_ALT_LENGTH).optional(),
  removeThumbnail: formFlag,
});
export type ThumbnailInput = z.infer<typeof thumbnailInput>;

const counted = (name: string, max: number): z.ZodCoercedNumber => {
  const message = `${name} must be a whole number from 1 to ${max.toLocaleString('en')}`;
  return z.coerce.number(message).int(message).min(1, message).max(max, message);
};

export const pageQuery = z.object({
  q: text('The search', ITEM_LIMITS.search).optional(),
  page: counted('page', 1_000_000).default(1),
  limit: counted('limit', 100).default(100),
});
export type PageQuery = z.infer<typeof pageQuery>;

export const listQuery = pageQuery.extend({
  ...languageQuery.shape,
  brief: z
    .stringbool('brief must be true or false')
    .default(false)
    .meta({ description: "Leaves a post's content empty." }),
  tag: text('The tag', 200).optional().meta({ description: 'Only the posts that have this tag.' }),
  countUpTo: counted('countUpTo', 100_000_000)
    .optional()
    .meta({ description: 'X-Total-Count may stop here, which keeps a broad search quick.' }),
});
export type ListQuery = z.infer<typeof listQuery>;

export const itemAddress = item.pick({ id: true, updatedAt: true }).extend({ slug: z.string().optional() });
export type ItemAddress = z.infer<typeof itemAddress>;

/** A part of the editors' list. `all` is everything outside the bin. */
export const statusTab = z.enum(['all', ...itemStatus.options, 'bin']);
export type StatusTab = z.infer<typeof statusTab>;

export const editorListQuery = pageQuery.extend({ shelf: statusTab.default('all') });

export const shelvedItem = item.extend({ deletedAt: timestamp.nullable() });
export type ShelvedItem = z.infer<typeof shelvedItem>;

export const editorList = z.object({
  items: z.array(shelvedItem),
  counts: z.record(statusTab, z.int()).meta({ description: 'How many under each tab match the search.' }),
});
export type EditorList = z.infer<typeof editorList>;

export const itemVersion = z.object({
  version: z.int(),
  title: z.string(),
  savedBy: z.string().nullable(),
  savedAt: timestamp,
});
export type ItemVersion = z.infer<typeof itemVersion>;

/** What a version keeps: the fields that were typed, by the names that a write gives them. */
export const itemWords = z.record(z.string(), z.string());
export type ItemWords = z.infer<typeof itemWords>;

/** Something that was removed, and can still be restored. */
export const binItem = z.object({
  kind: z
    .string()
    .meta({ description: '`documents`, `posts`, `bulletins`, `trending-topics`, or the name of a list.' }),
  id: z.string(),
  title: z.string(),
  deletedAt: timestamp,
});
export type BinItem = z.infer<typeof binItem>;

export const binList = z.object({ items: z.array(binItem), total: z.int() });
