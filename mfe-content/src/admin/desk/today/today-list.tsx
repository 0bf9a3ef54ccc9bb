import { Actions, ArrowLink, ButtonLink, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../shared/api/queries';
import { Aside } from '../../shared/ui/parts';
import { Empty, Loaded } from '../../shared/ui/states';
import { counted, formatNumber } from '../../shared/ui/words';
import { POLL_MS } from '../leads/parts';
import { useInboxAddress } from '../leads/url-state';
import { FinishCall } from './finish-call';
import { TodayRow } from './today-row';

const PAGE = 25;
/** A phone may drop the tab during a call, and the question must be there when it comes back. */
const CALLING_KEY = 'calling';

const List = styled.ul`
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
`;

export function TodayList(): ReactNode {
  const { cursor, linkTo } = useInboxAddress();
  const query = useRead('GET /api/today', { query: { cursor, limit: PAGE }, everyMs: POLL_MS });
  const [callingId, setCallingId] = useState(() => Number(sessionStorage.getItem(CALLING_KEY)));

  function setCalling(id: number): void {
    sessionStorage.setItem(CALLING_KEY, String(id));
    setCallingId(id);
  }

  return (
    <>
      <Loaded query={query}>
        {({ items, total, next, quiet }) => (
          <Stack $gap={8}>
            {items.length > 0 ? (
              <List aria-label="To do">
                {items.map((item) => (
                  <TodayRow key={item.lead.id} item={item} onCall={() => setCalling(item.lead.id)} />
                ))}
              </List>
            ) : (
              <Empty>
                {total > 0
                  ? 'There are no more on this page.'
                  : 'Nothing is left to do. New leads, replies, follow-ups and fees that are due appear here by themselves.'}
              </Empty>
            )}
            <Actions>
              <Aside role="status" style={{ flex: 1 }}>
                {formatNumber(total)} to do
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
            {quiet > 0 && (
              <ArrowLink href="/admin?view=quiet">
                {counted(quiet, 'lead has', 'leads have')} gone quiet
              </ArrowLink>
            )}
          </Stack>
        )}
      </Loaded>
      {callingId > 0 && <FinishCall key={callingId} leadId={callingId} onClose={() => setCalling(0)} />}
    </>
  );
}
