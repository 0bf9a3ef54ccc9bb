import { z } from 'zod';
import { text, type Picture } from './common';
import { item, itemInput, thumbnailed, thumbnailInput } from './publishing';
import { textOf } from './field-shapes';
import { ITEM_FIELDS } from './rules/item-fields';
import { ITEM_LIMITS, POST_LIMITS } from './rules/publishing';
import { isUsableSlug, slugOf } from './rules/slugs';

export const postFormat = z.enum(['text', 'markdown'], 'format must be text or markdown');
export type PostFormat = z.infer<typeof postFormat>;

export interface ProseElement {
  /** One of the elements that Markdown can make, such as `p`, `h2` or `a`. */
  tag: string;
  /** A heading's. */
  id?: string;
  href?: string;
  start?: number;
  children: ProseNode[];
}

/** Rendered Markdown is a tree, not HTML, so that no page ever has to trust a string of markup. */
export type ProseNode = string | Picture | ProseElement;

export const prose = z.array(z.custom<ProseNode>()).meta({
  'x-type': 'ProseNode[]',
  description: 'Rendered Markdown. A node is text, a picture, or `{tag, id?, href?, start?, children}`.',
});

export const post = item.extend({
  ...thumbnailed.shape,
  slug: z.string().meta({ description: 'Its address is /blog/SLUG.' }),
  tags: z.array(z.string()),
  searchTitle: z.string().meta({ description: 'For search engines. May be empty.' }),
  searchDescription: z.string().meta({ description: 'For search engines. May be empty.' }),
  content: z.string(),
  excerpt: z.string().meta({ description: 'The first 300 characters, without Markdown marks.' }),
  author: z.string(),
  format: postFormat,
  body: prose.nullable().meta({ description: 'The rendered Markdown. Null for plain text, and in a list.' }),
});
export type Post = z.infer<typeof post>;

const slug = textOf(ITEM_FIELDS.slug).refine(
  (typed) => !typed || isUsableSlug(slugOf(typed)),
  'The address needs a word, and cannot be new, edit, login, all or published',
);

export const TOO_MANY_TAGS = `A post may have at most ${POST_LIMITS.tags} tags`;
const tagList = z.array(text('A tag', POST_LIMITS.tag)).max(POST_LIMITS.importedTags, TOO_MANY_TAGS);

/** A list, or one text with commas. Of tags that differ only in letter case, the first stays. */
const tags = z
  .union([z.string(), z.array(z.string())], 'Give the tags with commas between them')
  .transform((given) => {
    const each = [given]
      .flat()
      .flatMap((some) => some.split(','))
      .map((tag) => tag.trim());
    const byKey = new Map<string, string>();
    for (const tag of each) if (tag && !byKey.has(tag.toLowerCase())) byKey.set(tag.toLowerCase(), tag);
    // One more than the limit is enough for the refusal.
    return [...byKey.values()].slice(0, POST_LIMITS.importedTags + 1);
  })
  .transform((list, context) => {
    const checked = tagList.safeParse(list);
    // The form has one field for them all, so a fault must not be filed under one of them.
    if (!checked.success) context.addIssue(checked.error.issues[0]?.message ?? '');
    return checked.data ?? [];
  });

export const postInput = itemInput.extend({
  author: textOf(ITEM_FIELDS.author),
  content: textOf(ITEM_FIELDS.content),
  format: postFormat.optional(),
  slug: slug.optional().meta({ description: 'Made from the title if it is empty.' }),
  tags: tags.optional(),
  searchTitle: textOf(ITEM_FIELDS.searchTitle).optional(),
  searchDescription: textOf(ITEM_FIELDS.searchDescription).optional(),
  ...thumbnailInput.shape,
});
export type PostInput = z.infer<typeof postInput>;

export const previewRequest = z.object({ content: text('Content', ITEM_LIMITS.content) });
