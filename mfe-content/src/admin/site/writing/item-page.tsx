import type { Item } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { definePage, type Page } from '@parkota/contract';
import { Button, Notice } from '@parkota/kit';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { BackLink, Reading } from '../../../items/article';
import { isId } from '../../../items/load-items';
import { roleOf, useIsAllowed } from '../../../session/session';
import { queries } from '../../shared/api/queries';
import { RequireLogin } from '../../shared/frame/require-login';
import { RestoredNotice } from '../../shared/frame/restored-notice';
import { Empty } from '../../shared/ui/states';
import { PLACES } from './places';
import { ItemEditor } from './item-editor';
import type { ItemSpec } from './kinds/item-spec';

const Desk = styled(Reading)`
  gap: 16px;
  > h1 {
    font-size: clamp(30px, 4vw, 44px);
  }
`;

interface ItemProps<Stored extends Item> {
  spec: ItemSpec<Stored>;
  id: string | undefined;
}

function StoredEditor<Stored extends Item>({ spec, id = '' }: ItemProps<Stored>): ReactNode {
  const { data, error, refetch } = useQuery<Stored, ApiError>(
    { queryKey: [spec.kind, id], queryFn: () => spec.read(id), refetchOnWindowFocus: false },
    queries,
  );
  if (data) return <ItemEditor key={data.id} spec={spec} loaded={data} />;
  if (!error) return <Empty role="status">{spec.loading}</Empty>;
  return (
    <Notice tone="error">
      <p>{spec.loadFailed}</p>
      {error.status === 404 ? (
        <a href="/admin/bin">Look for it in the bin</a>
      ) : (
        <Button $look="quiet" onClick={() => void refetch()}>
          Try again
        </Button>
      )}
    </Notice>
  );
}

function AllowedEditor<Stored extends Item>({ spec, id }: ItemProps<Stored>): ReactNode {
  if (!useIsAllowed(WRITERS))
    return <Notice tone="error">Your account is not allowed to open this page.</Notice>;
  if (id === undefined) return <ItemEditor spec={spec} />;
  return isId(id) ? <StoredEditor spec={spec} id={id} /> : <Notice tone="error">{spec.loadFailed}</Notice>;
}

/** The page of both `/new` and `/edit/{id}`. */
export function defineItemPage<Stored extends Item>(spec: ItemSpec<Stored>): Page<{ id?: string }> {
  const { login, list, noun } = PLACES[spec.kind];
  const titleOf = (id?: string): string => (id === undefined ? spec.creating : spec.editing).title;
  return definePage<{ id?: string }>({
    load: ({ params }) => params,
    meta: ({ id }) => ({ title: titleOf(id), description: 'For the staff of this site.' }),
    Component: ({ data: { id } }) => (
      <Desk>
        <BackLink href={list}>All {noun}s</BackLink>
        <h1>{titleOf(id)}</h1>
        <RequireLogin loginPath={login} placeholder={<noscript>The admin needs JavaScript.</noscript>}>
          {(token) => (
            <>
              <RestoredNotice role={roleOf(token)} />
              <AllowedEditor spec={spec} id={id} />
            </>
          )}
        </RequireLogin>
      </Desk>
    ),
  });
}
