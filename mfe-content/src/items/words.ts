import { defineWords } from '@parkota/kit';

export const ARTICLE_WORDS = defineWords('article', {
  byline: 'By {author} on',
  gone: 'It may have been taken down, or the address may be mistyped.',
  failed: 'It could not be loaded just now. Please try again in a moment.',
});

export const LIST_WORDS = defineWords('list', {
  search: 'Search',
  loading: 'Loading...',
  retry: 'Try again',
  showAll: 'Show all',
  noPage: 'There is no such page.',
  noneTagged: 'No posts tagged “{tag}”.',
  oneTagged: '1 post tagged “{tag}”.',
  tagged: '{total} posts tagged “{tag}”.',
  noMatch: 'Nothing matches “{q}”.',
  oneMatch: '1 match for “{q}”.',
  matches: '{total} matches for “{q}”.',
  manyMatches: '{total} or more matches for “{q}”.',
  pages: 'Pages',
  previous: 'Previous',
  next: 'Next',
  position: 'Page {page} of {pageCount}',
  title: '{name}, page {page}',
});
