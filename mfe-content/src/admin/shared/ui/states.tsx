import { Button, Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Query } from '../api/queries';

/** Stands where a list would, and says why there is none. */
export const Empty = styled.div`
  padding: 48px 24px;
  border: 1px dashed rgb(var(--ink-rgb) / 30%);
  border-radius: var(--radius-card);
  color: var(--soft);
  text-align: center;
`;

/** Shows a query's data once it is there; until then that it is loading, or why it failed. */
export function Loaded<Answer>({
  query,
  children,
}: {
  query: Pick<Query<Answer>, 'data' | 'error'> & { refetch: () => unknown };
  children: (data: Answer) => ReactNode;
}): ReactNode {
  const { data, refetch } = query;
  // The login form says that a login has ended, and all is read again after it.
  const error = query.error?.status === 401 ? null : query.error;
  return (
    <>
      {error && (
        <Notice tone="error">
          {error.message}{' '}
          <Button $look="quiet" onClick={() => refetch()}>
            Try again
          </Button>
        </Notice>
      )}
      {data === undefined ? !error && <Empty role="status">Loading...</Empty> : children(data)}
    </>
  );
}
