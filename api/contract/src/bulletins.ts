import { z } from 'zod';
import { item, itemInput, thumbnailed, thumbnailInput } from './publishing';
import { textOf } from './field-shapes';
import { ITEM_FIELDS } from './rules/item-fields';

export const bulletin = item.extend({
  ...thumbnailed.shape,
  description: z.string(),
  author: z.string(),
  pdfPath: z.string(),
  fileName: z.string(),
});
export type Bulletin = z.infer<typeof bulletin>;

export const bulletinInput = itemInput.extend({
  description: textOf(ITEM_FIELDS.description),
  author: textOf(ITEM_FIELDS.author),
  ...thumbnailInput.shape,
});
export type BulletinInput = z.infer<typeof bulletinInput>;
