import { Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { PostBody } from '../../../blog/post-body';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Confirm } from '../../shared/ui/confirm';
import { Loaded } from '../../shared/ui/states';

const Wording = styled.div`
  padding: 16px;
  border-radius: var(--radius-control);
  background: var(--sand);
  overflow-wrap: anywhere;
  && :is(p, li) {
    font-size: 16px;
  }
`;

/** Shows all that a page says in the owner's name. The button comes after it. */
export function ConfirmDialog({
  id,
  title,
  onClose,
}: {
  id: string;
  title: string;
  onClose: () => void;
}): ReactNode {
  const wording = useRead('GET /api/launch/claims/{id}', { params: { id } });
  const refreshSite = useSiteRefresh();

  async function confirm(): Promise<void> {
    if (!wording.data) throw new Error('Its words have not loaded yet, so nothing is confirmed.');
    await call('POST /api/documents/confirm', { body: { ids: [id] } });
    await refreshSite();
  }

  return (
    <Confirm title={title} action="Confirm as true" onConfirm={confirm} onClose={onClose}>
      <Stack>
        <p>This was written for a sample company. Confirm it only if all of it is true of yours.</p>
        <Loaded query={wording}>
          {(body) => (
            <Wording>
              <PostBody body={body} />
            </Wording>
          )}
        </Loaded>
      </Stack>
    </Confirm>
  );
}
