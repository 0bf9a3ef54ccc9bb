import type { CursorPage } from '@parkota/api-contract';
import { Actions, ButtonLink, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { Query } from '../../../shared/api/queries';
import { Empty, Loaded } from '../../../shared/ui/states';
import { useInboxAddress } from '../url-state';
import { Aside } from '../../../shared/ui/parts';
import { counted } from '../../../shared/ui/words';
import { VIEWS } from '../words';

/** Counting every match of a broad search would make it slower with each new lead. */
const COUNT_UP_TO = 200;

/** The address's filters and cursor, as a list of the API takes them. */
export function usePageQuery(): { cursor: string; countUpTo: number } {
  const { filters, cursor } = useInboxAddress();
  return { ...filters, cursor, countUpTo: COUNT_UP_TO + 1 };
}

interface PagedListProps<Item> {
  query: Query<CursorPage<Item>>;
  noun: [one: string, many: string];
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({ query, noun, children }: PagedListProps<Item>): ReactNode {
  const { view, filters, cursor, linkTo } = useInboxAddress();
  const isNarrowed = Object.keys(filters).length > 1;

  function whyEmpty(): ReactNode {
    if (cursor) return 'There are no more.';
    return isNarrowed ? 'Nothing in this view matches.' : VIEWS.find(({ name }) => name === view)?.empty;
  }

  return (
    <Loaded query={query}>
      {({ items, total, next }) => (
        <Stack $gap={12}>
          {items.length > 0 ? children(items) : <Empty>{whyEmpty()}</Empty>}
          <Actions>
            <Aside role="status" style={{ flex: 1 }}>
              {isNarrowed && total > COUNT_UP_TO
                ? `More than ${counted(COUNT_UP_TO, ...noun)}`
                : counted(total, ...noun)}
            </Aside>
            {cursor && (
              <ButtonLink $look="quiet" href={linkTo({ cursor: null })} onClick={() => scrollTo(0, 0)}>
                First page
              </ButtonLink>
            )}
            {next && (
              <ButtonLink $look="outline" href={linkTo({ cursor: next })} onClick={() => scrollTo(0, 0)}>
                Next page
              </ButtonLink>
            )}
          </Actions>
        </Stack>
      )}
    </Loaded>
  );
}
