import { defineWords } from '@parkota/kit';

export const SEARCH_WORDS = defineWords('search', {
  results: 'Results',
  found: 'Results for “{q}”, best first.',
  corrected: 'Showing results for “{q}”.',
  partial: 'No page has all of “{q}”. These have some of it, and you can ask us below.',
  none: 'Nothing matches “{q}”. Try fewer words, or ask us below.',
  noneYet: 'Nothing matches “{q}” yet. The site has just changed: try again in a moment, or ask us below.',
  failed: 'The search is not working just now. Please try again in a moment.',
});

/** What a result is, by the API's label. In English that is the label itself, so there is nothing to list. */
export const RESULT_LABELS = defineWords<string>('search-labels', {});
