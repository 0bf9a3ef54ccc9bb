import { useHost } from '@parkota/contract/host';
import { englishPathOf } from '@parkota/contract/language';
import { Actions, Button, ButtonLink, fillWords, Grid, Icon, Notice, Stack, useWords } from '@parkota/kit';
import { Rss } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate, type Location } from 'react-router-dom';
import styled from 'styled-components';
import type { Listing } from './load-items';
import { listAddress, Pager } from './pager';
import { SearchForm } from './search-form';
import { useRemaining } from './staff-controls';
import { LIST_WORDS } from './words';

const Tools = styled(Actions)`
  flex-wrap: nowrap;
  justify-content: space-between;
  > a {
    flex: none;
  }
`;

const State = styled.p`
  color: var(--soft);
  &:empty {
    position: absolute;
  }
  &[data-alone] {
    padding: 64px 24px;
    border: 1px dashed rgb(var(--ink-rgb) / 30%);
    border-radius: var(--radius-card);
    font-size: 18px;
    text-align: center;
  }
`;

export interface ListWords {
  search: string;
  empty: string;
  failed: string;
}

function stateOf(
  { items, q, tag, page, total, hasMore }: Listing<unknown>,
  shown: number,
  words: typeof LIST_WORDS.words & { empty: string },
): string {
  const counted = (none: string, one: string, more: string): string =>
    fillWords([none, one][total] ?? more, { total, tag, q });
  if (!items) return '';
  if (shown === 0 && page > 1) return words.noPage;
  if (tag && !q) return counted(words.noneTagged, words.oneTagged, words.tagged);
  if (hasMore) return fillWords(words.manyMatches, { total, q });
  if (!q) return shown === 0 ? words.empty : '';
  return counted(words.noMatch, words.oneMatch, words.matches);
}

interface ItemListProps<Item> {
  listing: Listing<Item>;
  words: ListWords;
  card: (item: Item, onDeleted: (id: number) => void) => ReactNode;
}

/** A search box, a page of cards and the way to the other pages; or why there are none. */
export function ItemList<Item extends { id: number }>({
  listing,
  words,
  card,
}: ItemListProps<Item>): ReactNode {
  const fixed = useWords(LIST_WORDS);
  const { path, refresh } = useHost();
  const navigate = useNavigate();
  const [items, onDeleted] = useRemaining(listing.items);
  // Each arrival is a new location, also where the same search brings the same listing.
  const location = useLocation();
  const [leaving, setLeaving] = useState<Location>();
  const { q, tag, page, pageCount } = listing;
  const isLoading = leaving === location;
  const state = isLoading ? fixed.loading : stateOf(listing, items.length, { ...fixed, empty: words.empty });

  function search(typed: string): void {
    setLeaving(location);
    void navigate(`${listAddress(path, { q: typed })}#list`);
  }

  function retry(): void {
    const done = (): void => setLeaving(undefined);
    setLeaving(location);
    refresh().then(done, done);
  }

  return (
    <Stack $gap={24} id="list">
      <Tools>
        <SearchForm label={words.search} q={q} onSearch={search} />
        <ButtonLink $look="quiet" href={`${englishPathOf(path) ?? path}/feed.xml`} type="application/rss+xml">
          <Icon icon={Rss} size={18} />
          RSS
        </ButtonLink>
      </Tools>
      {!listing.items && !isLoading && (
        <Notice tone="error">
          <p>{words.failed}</p>
          <Button $look="quiet" onClick={retry}>
            {fixed.retry}
          </Button>
        </Notice>
      )}
      <State role="status" data-alone={state && items.length === 0 ? '' : undefined}>
        {state}
        {!isLoading && listing.items && (q || tag || (page > 1 && items.length === 0)) && (
          <>
            {' '}
            <a href={`${path}#list`}>{fixed.showAll}</a>
          </>
        )}
      </State>
      {items.length > 0 && <Grid>{items.map((item) => card(item, onDeleted))}</Grid>}
      <Pager
        page={page}
        pageCount={pageCount}
        addressOf={(to) => `${listAddress(path, { q, tag }, to)}#list`}
      />
    </Stack>
  );
}
