import type { Shelf } from '@parkota/api-contract';
import { DAYS_IN_BIN, type ItemKind } from '@parkota/api-contract/rules/publishing';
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
import { ShelfTable } from './shelf-table';

const PAGE_SIZE = 25;

const SHELVES: { shelf: Shelf; label: string; empty: string }[] = [
  { shelf: 'all', label: 'All', empty: 'Nothing has been written yet.' },
  { shelf: 'published', label: 'Published', empty: 'Nothing is published.' },
  { shelf: 'scheduled', label: 'Scheduled', empty: 'Nothing is waiting for its time.' },
  { shelf: 'draft', label: 'Drafts', empty: 'There are no drafts.' },
  {
    shelf: 'bin',
    label: 'Bin',
    empty: `The bin is empty. What you delete waits here for ${DAYS_IN_BIN} days.`,
  },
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

interface ShelvesProps {
  kind: ItemKind;
  title: string;
  /** A link to the kind that shares its entry in the menu. */
  sibling?: ReactNode;
}

/** The editors' list of one kind of item. The shelf, the search and the page are in the address. */
export function Shelves({ kind, title, sibling }: ShelvesProps): ReactNode {
  const { shelf: path, editor, add, noun } = PLACES[kind];
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const chosen = SHELVES.find((entry) => entry.shelf === params.get('shelf')) ?? SHELVES[0];
  const shelf = chosen?.shelf ?? 'all';
  const q = searchWordsOf(params.get('q'));
  const page = pageNumberOf(params.get('page'));
  const query = useRead(`GET /api/${kind}/all`, {
    query: { shelf, q, limit: PAGE_SIZE, page },
    everyMs: 30_000,
  });

  const [news, setNews] = useState<string>();
  const notice = useRef<HTMLDivElement>(null);
  // The row whose button had the focus has just left the list.
  useEffect(() => notice.current?.focus(), [news]);
  function onChange(message: string): void {
    setNews(message);
    if (page > 1 && query.data?.items.length === 1) void navigate(listAddress(path, { shelf, q }, page - 1));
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
    <Screen title={title} actions={actions}>
      <Tools>
        <nav aria-label="Show">
          {SHELVES.map((entry) => (
            <ButtonLink
              key={entry.shelf}
              $look="quiet"
              href={listAddress(path, { shelf: entry.shelf, q })}
              aria-current={entry === chosen}
            >
              {entry.label} <span>{query.data?.counts[entry.shelf]}</span>
            </ButtonLink>
          ))}
        </nav>
        <SearchForm
          label={`Search ${noun}s`}
          q={q}
          onSearch={(typed) => void navigate(listAddress(path, { shelf, q: typed }))}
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
              <ShelfTable
                kind={kind}
                items={items}
                isOrdered={kind === 'trending-topics' && shelf !== 'bin' && !q}
                onChange={onChange}
              />
              <Pager
                page={page}
                pageCount={Math.ceil((counts[shelf] ?? 0) / PAGE_SIZE)}
                addressOf={(to) => listAddress(path, { shelf, q }, to)}
              />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
