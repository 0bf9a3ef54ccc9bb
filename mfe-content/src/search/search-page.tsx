import type { SearchAnswer } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { definePage, type PageProps } from '@parkota/contract';
import { useHost } from '@parkota/contract/host';
import { cutText, fillWords, Notice, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import styled from 'styled-components';
import { Reading } from '../items/article';
import { AskBand } from '../items/ask-band';
import { searchWordsOf } from '../items/load-items';
import { listAddress } from '../items/pager';
import { readWords } from '../items/read-words';
import { SearchForm } from '../items/search-form';
import type { SearchWords } from './kind.server';
import { SearchResults } from './search-results';
import { SEARCH_WORDS } from './words';

/** `found` is null when the search failed. */
interface Search {
  words: SearchWords;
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

const NOTHING: SearchAnswer = { items: [], corrected: null, isPartial: false, isIndexing: false };

function stateOf({ items, corrected, isPartial, isIndexing }: SearchAnswer): keyof typeof SEARCH_WORDS.words {
  if (items.length === 0) return isIndexing ? 'noneYet' : 'none';
  if (isPartial) return 'partial';
  return corrected ? 'corrected' : 'found';
}

function SearchPage({ data: { words, q, found } }: PageProps<Search>): ReactNode {
  const navigate = useNavigate();
  const { path } = useHost();
  const fixed = useWords(SEARCH_WORDS);
  // Each search has a form of its own, without the last one's thanks.
  const { key } = useLocation();
  const hasResults = Boolean(found?.items.length);
  const isSure = hasResults && !found?.isPartial && !found?.corrected;
  return (
    <>
      <Column>
        <h1>{words.heading}</h1>
        <SearchForm
          label={words.label}
          q={q}
          onSearch={(typed) => void navigate(listAddress(path, { q: typed }))}
        />
        {!found && <Notice tone="error">{fixed.failed}</Notice>}
        <p role="status">
          {found && (q ? fillWords(fixed[stateOf(found)], { q: found.corrected ?? q }) : words.invitation)}
        </p>
        {found && hasResults && <SearchResults items={found.items} />}
      </Column>
      {q && !isSure && (
        <AskBand key={key} form="search" topic={`Search: ${cutText(q, 80)}`} words={words.ask} />
      )}
    </>
  );
}

export const page = definePage<Search>({
  async load(args) {
    const words = await readWords('search-words.shared', args);
    const q = searchWordsOf(args.query.q);
    if (!q) return { words, q, found: NOTHING };
    const found = await args
      .fetchApi(listAddress('/api/search', { q }))
      .then((response) => readAnswer<SearchAnswer>(response))
      .catch(() => null);
    return { words, q, found };
  },
  meta: ({ words, q, found }) => ({
    title: q ? `${words.heading}: ${q}` : words.heading,
    description: words.description,
    status: found ? 200 : 503,
  }),
  Component: SearchPage,
});
