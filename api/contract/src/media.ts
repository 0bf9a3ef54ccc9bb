import { z } from 'zod';
import { cursorQuery, picture, text, timestamp } from './common';
import { MAX_ALT_LENGTH } from './rules/uploads';

export const fileKind = z.enum(['image', 'video', 'pdf'], 'kind must be image, video or pdf');

export const fileUse = z.object({
  title: z.string(),
  what: z.string().meta({ description: 'Such as "Post" or "Setting".' }),
  path: z.string().meta({ description: 'Its page. For what has none, where it is edited.' }),
  editPath: z.string(),
  state: z.enum(['live', 'draft', 'bin']),
});
export type FileUse = z.infer<typeof fileUse>;

export const libraryFile = z.object({
  key: z.string(),
  kind: fileKind,
  name: z.string(),
  src: z.string(),
  previewSrc: z.string().meta({ description: 'For staff: it opens also while `src` gives nothing.' }),
  isServed: z.boolean().meta({ description: 'False for a PDF or a video that is no longer used.' }),
  alt: z.string(),
  picture: picture.optional(),
  bytes: z.int(),
  createdAt: timestamp,
  usedIn: z.array(fileUse),
  inVersionsOf: z.array(fileUse).meta({ description: 'What has it only in an earlier version.' }),
});
export type LibraryFile = z.infer<typeof libraryFile>;

export const libraryQuery = cursorQuery.extend({
  kind: z
    .preprocess((kinds) => (typeof kinds === 'string' ? kinds.split(',') : kinds), z.array(fileKind))
    .optional()
    .meta({ description: 'One or more of image, video and pdf, with commas between.' }),
});
export type LibraryQuery = z.infer<typeof libraryQuery>;

export const libraryPage = z.object({ items: z.array(libraryFile), next: z.string().nullable() });
export type LibraryPage = z.infer<typeof libraryPage>;

export const altChange = z.object({ alt: text('Alt text', MAX_ALT_LENGTH) });

const uploaded = z.object({
  key: z.string(),
  name: z.string(),
  isDuplicate: z.boolean().meta({ description: 'The library had this file already.' }),
});

export const uploadedPicture = uploaded.extend({ picture });
export const uploadedFile = uploaded.extend({ src: z.string() });
