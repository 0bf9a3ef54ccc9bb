import { defineKind, group, pageFields, text, type DocumentOf } from '@parkota/contract/fields';
import { AFTER_READING, askFields, banner, listWords } from '../items/fields.server';

const fields = {
  ...pageFields,
  ...banner,
  button: text('Button', { optional: true }),
  list: listWords,
  more: text('Link on each card', { hint: 'The posts themselves are under Blog.' }),
  back: text('Link back from a post'),
  ask: group('Under every post', askFields),
};
export type Blog = DocumentOf<typeof fields>;

const about =
  'Notes on attacks, defences and careers in security, from the people who teach and practise it.';

export const kind = defineKind({
  label: 'Blog page',
  translated: true,
  fields,
  documents: [
    {
      slug: 'blog',
      path: '/blog',
      // The posts and the feed stand under this address.
      isFixed: true,
      data: {
        title: 'Blog Posts',
        description: about,
        eyebrow: 'Latest Updates',
        lede: about,
        button: 'Explore all posts →',
        list: {
          search: 'Search the blog',
          empty: 'No blog posts yet.',
          failed: 'Could not load blog posts. Please try again later.',
        },
        more: 'Read more →',
        back: 'Back to Blog',
        ask: AFTER_READING,
      },
    },
  ],
});
