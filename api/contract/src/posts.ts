import { z } from 'zod';
import { requiredText, text, type Picture } from './common';
import { item, itemInput, thumbnailed, thumbnailInput } from './publishing';
import { ITEM_LIMITS } from './rules/publishing';

export const postFormat = z.enum(['text', 'markdown'], 'format must be text or markdown');
export type PostFormat = z.infer<typeof postFormat>;

export interface ProseElement {
  /** One of the elements that Markdown can make, such as `p`, `h2` or `a`. */
  tag: string;
  href?: string;
  start?: number;
  children: ProseNode[];
}

/** Rendered Markdown is a tree, not HTML, so that no page ever has to trust a string of markup. */
export type ProseNode = string | Picture | ProseElement;

export const prose = z.array(z.custom<ProseNode>()).meta({
  'x-type': 'ProseNode[]',
  description: 'Rendered Markdown. A node is text, a picture, or `{tag, href?, start?, children}`.',
});

export const post = item.extend({
  ...thumbnailed.shape,
  content: z.string(),
  excerpt: z.string().meta({ description: 'The first 300 characters, without Markdown marks.' }),
  author: z.string(),
  format: postFormat,
  body: prose.nullable().meta({ description: 'The rendered Markdown. Null for plain text, and in a list.' }),
});
export type Post = z.infer<typeof post>;

export const postInput = itemInput.extend({
  author: requiredText('Author', ITEM_LIMITS.author),
  content: requiredText('Content', ITEM_LIMITS.content),
  format: postFormat.optional(),
  ...thumbnailInput.shape,
});
export type PostInput = z.infer<typeof postInput>;

export const previewRequest = z.object({ content: text('Content', ITEM_LIMITS.content) });
