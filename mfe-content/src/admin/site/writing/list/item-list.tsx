import type { StatusTab } from '@parkota/api-contract';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import { Actions, ButtonLink, Icon, Notice } from '@parkota/kit';
import { Plus } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import styled from 'styled-components';
import { pageNumberOf, searchWordsOf } from '../../../../items/load-items';
import { listAddress, Pager } from '../../../../items/pager';
import { SearchForm } from '../../../../items/search-form';
import { useRead } from '../../../shared/api/queries';
import { Screen } from '../../../shared/ui/screen';
import { Empty, Loaded } from '../../../shared/ui/states';
import { PLACES } from '../places';
import { ItemTable } from './item-table';

const PAGE_SIZE = 25;

const TABS: { tab: StatusTab; label: string; empty: string }[] = [
  { tab: 'all', label: 'All', empty: 'Nothing has been written yet.' },
  { tab: 'published', label: 'Published', empty: 'Nothing is published.' },
  { tab: 'scheduled', label: 'Scheduled', empty: 'Nothing is waiting for its time.' },
  { tab: 'draft', label: 'Drafts', empty: 'There are no drafts.' },
];

const Tools = styled(Actions)`
  justify-content: space-between;
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  nav a {
    min-height: 44px;
  }
  nav a[aria-current='true'] {
    background: var(--ink);
    color: #fff;
  }
  nav span {
    font-weight: 400;
  }
`;

interface ItemListProps {
  kind: ItemKind;
  title: string;
  /** A link to the kind that shares its entry in the menu. */
  sibling?: ReactNode;
}

/** The editors' list of one kind of item. The tab, the search and the page are in the address. */
export function ItemList({ kind, title, sibling }: ItemListProps): ReactNode {
  const { list: path, editor, add, noun, about } = PLACES[kind];
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const chosen = TABS.find((entry) => entry.tab === params.get('shelf')) ?? TABS[0];
  const tab = chosen?.tab ?? 'all';
  const q = searchWordsOf(params.get('q'));
  const page = pageNumberOf(params.get('page'));
  const query = useRead(`GET /api/${kind}/all`, {
    query: { shelf: tab, q, limit: PAGE_SIZE, page },
    everyMs: 30_000,
  });

  const [news, setNews] = useState<string>();
  const notice = useRef<HTMLDivElement>(null);
  // The row whose button had the focus has just left the list.
  useEffect(() => notice.current?.focus(), [news]);
  function onChange(message: string): void {
    setNews(message);
    if (page > 1 && query.data?.items.length === 1)
      void navigate(listAddress(path, { shelf: tab, q }, page - 1));
  }

  const actions = (
    <>
      {sibling}
      <ButtonLink href={`${editor}/new`}>
        <Icon icon={Plus} />
        {add}
      </ButtonLink>
    </>
  );
  return (
    <Screen title={title} lede={about} actions={actions}>
      <Tools>
        <nav aria-label="Show">
          {TABS.map((entry) => (
            <ButtonLink
              key={entry.tab}
              $look="quiet"
              href={listAddress(path, { shelf: entry.tab, q })}
              aria-current={entry === chosen}
            >
              {entry.label} <span>{query.data?.counts[entry.tab]}</span>
            </ButtonLink>
          ))}
          <ButtonLink $look="quiet" href="/admin/bin">
            Bin
          </ButtonLink>
        </nav>
        <SearchForm
          label={`Search ${noun}s`}
          q={q}
          onSearch={(typed) => void navigate(listAddress(path, { shelf: tab, q: typed }))}
        />
      </Tools>
      {news && (
        <Notice ref={notice} tone="success" tabIndex={-1}>
          {news}
        </Notice>
      )}
      <Loaded query={query}>
        {({ items, counts }) =>
          items.length === 0 ? (
            <Empty>{q ? `Nothing here matches “${q}”.` : chosen?.empty}</Empty>
          ) : (
            <>
              <ItemTable
                kind={kind}
                items={items}
                isOrdered={kind === 'trending-topics' && !q}
                onChange={onChange}
              />
              <Pager
                page={page}
                pageCount={Math.ceil((counts[tab] ?? 0) / PAGE_SIZE)}
                addressOf={(to) => listAddress(path, { shelf: tab, q }, to)}
              />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
