import { z } from 'zod';
import { picture, text } from './common';
import { formFlag, item, itemInput } from './publishing';
import { textOf } from './field-shapes';
import { ITEM_FIELDS } from './rules/item-fields';
import { MAX_ALT_LENGTH } from './rules/uploads';

export const topic = item.extend({
  description: z.string(),
  order: z.int(),
  mediaPath: z.string(),
  mediaType: z.enum(['image', 'video']),
  mediaName: z.string(),
  picture: picture.nullable().meta({ description: 'An image, in all its widths.' }),
  pdfPath: z.string().nullable(),
  fileName: z.string().nullable(),
});
export type Topic = z.infer<typeof topic>;

const displayOrder = z
  .union([z.string(), z.number()], 'Display Order must be a number')
  .transform((value) => Math.max(0, Number.parseInt(String(value), 10) || 0))
  .pipe(z.number().max(1_000_000, 'Display Order must be at most 1,000,000'))
  .meta({ description: 'Read as a whole number. What is none, or below 0, counts as 0.' });

export const topicInput = itemInput.extend({
  description: textOf(ITEM_FIELDS.description),
  order: displayOrder.optional(),
  mediaAlt: text('Alt text', MAX_ALT_LENGTH).optional(),
  removePdf: formFlag,
});
export type TopicInput = z.infer<typeof topicInput>;
