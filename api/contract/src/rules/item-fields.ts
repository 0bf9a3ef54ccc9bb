// The typed fields of posts, bulletins and trending topics. The editor draws these, and the API checks by them.
import { choice, longText, number, richText, text } from '@parkota/contract/fields';
import { ITEM_LIMITS, POST_LIMITS } from './publishing';

export const ITEM_FIELDS = {
  title: text('Title', { max: ITEM_LIMITS.title, translated: true }),
  author: text('Author', { max: ITEM_LIMITS.author }),
  description: longText('Description', { max: ITEM_LIMITS.description, translated: true }),
  content: richText('Content', { max: ITEM_LIMITS.content, translated: true }),
  format: choice('Written as', { text: 'Plain text', markdown: 'Markdown' }),
  slug: text('Address', {
    optional: true,
    max: 200,
    hint: 'What follows /blog/. Left empty, it is made from the title. An old one redirects.',
  }),
  tags: text('Tags', { optional: true, max: 2000, hint: 'With commas between them.' }),
  searchTitle: text('Search title', {
    optional: true,
    max: ITEM_LIMITS.title,
    translated: true,
    hint: 'For search results, which show about 60 characters. Left empty, the title.',
  }),
  searchDescription: longText('Search description', {
    optional: true,
    max: POST_LIMITS.description,
    translated: true,
    hint: "Shown under the title in search results. Left empty, the post's first words.",
  }),
  order: number('Display Order', { hint: 'Lower numbers appear first in the carousel' }),
};
