import type { SearchAnswer } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { definePage, type PageProps } from '@parkota/contract';
import { cutText, Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import styled from 'styled-components';
import { Reading } from '../items/article';
import { AskBand } from '../items/ask-band';
import { searchWordsOf } from '../items/load-items';
import { listAddress } from '../items/pager';
import { SearchForm } from '../items/search-form';
import { SearchResults } from './search-results';

/** `found` is null when the search failed. */
interface Search {
  q: string;
  found: SearchAnswer | null;
}

const Column = styled(Reading)`
  align-content: start;
  gap: 16px;
  padding-top: clamp(28px, 4vw, 56px);
  h1 {
    font-size: clamp(34px, 4.4vw, 52px);
  }
  form {
    max-width: none;
    font-size: 18px;
  }
  > p {
    color: var(--soft);
    overflow-wrap: anywhere;
  }
`;

const ASK = {
  eyebrow: 'Ask a person',
  title: 'Tell us what you are looking for',
  lede: 'The site may call it something else. Say it in your own words, and we will write back.',
};

function stateOf(q: string, { items, corrected }: SearchAnswer): string {
  if (!q) return 'Look for a course, a service, a standard or anything that we have written about.';
  if (items.length === 0) return `Nothing matches “${q}”. Try fewer words, or ask us below.`;
  return corrected ? `Showing results for “${corrected}”.` : `Results for “${q}”, best first.`;
}

function SearchPage({ data: { q, found } }: PageProps<Search>): ReactNode {
  const navigate = useNavigate();
  const hasResults = Boolean(found?.items.length);
  return (
    <>
      <Column>
        <h1>Search</h1>
        <SearchForm
          label="Search the site"
          q={q}
          onSearch={(typed) => void navigate(listAddress('/search', { q: typed }))}
        />
        {!found && (
          <Notice tone="error">The search is not working just now. Please try again in a moment.</Notice>
        )}
        <p role="status">{found && stateOf(q, found)}</p>
        {found && hasResults && <SearchResults items={found.items} />}
      </Column>
      {q && !hasResults && <AskBand form="search" topic={`Search: ${cutText(q, 80)}`} words={ASK} />}
    </>
  );
}

export const page = definePage<Search>({
  async load({ query, fetchApi }) {
    const q = searchWordsOf(query.q);
    if (!q) return { q, found: { items: [], corrected: null } };
    const found = await fetchApi(listAddress('/api/search', { q }))
      .then((response) => readAnswer<SearchAnswer>(response))
      .catch(() => null);
    return { q, found };
  },
  meta: ({ q, found }) => ({
    title: q ? `Search: ${q}` : 'Search',
    description: 'Search the courses, services, pages, posts and bulletins.',
    status: found ? 200 : 503,
  }),
  Component: SearchPage,
});
