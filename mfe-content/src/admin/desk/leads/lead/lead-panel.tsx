import { Icon, IconButton } from '@parkota/kit';
import { ArrowLeft, X } from 'lucide';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../../shared/api/queries';
import { Loaded } from '../../../shared/ui/states';
import { LeadBookings } from '../../demos/lead-bookings';
import { useInboxAddress } from '../url-state';
import { rowLinkId } from '../inbox/lead-table';
import { POLL_MS, SIDE_BY_SIDE } from '../parts';
import { Admissions } from '../admissions/admissions';
import { Deal } from '../deal/deal';
import { handOverReply } from '../thread/use-reply';
import { Thread } from '../thread/thread';
import { useThread } from '../thread/use-thread';
import { FollowUpForm } from './follow-up-form';
import { History } from './history';
import { LeadHead } from './lead-head';
import { LeadTools } from './lead-tools';

const Panel = styled.section`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 720px);
  justify-content: center;
  align-content: start;
  gap: 16px;
  min-height: 100vh;
  min-height: 100dvh;
  padding: 4px 16px 32px;
  background: #fff;
  overflow-wrap: anywhere;
  h1 {
    margin-bottom: -12px;
    font:
      600 16px system-ui,
      sans-serif;
    letter-spacing: 0;
  }
  h1 a {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: 44px;
    text-decoration: none;
  }
  ${SIDE_BY_SIDE} {
    position: sticky;
    top: 0;
    height: 100vh;
    height: 100dvh;
    padding: 28px 24px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
    h1 {
      display: none;
    }
  }
`;

const Close = styled(IconButton)`
  display: none;
  ${SIDE_BY_SIDE} {
    position: absolute;
    inset: 20px 12px auto auto;
    display: grid;
  }
`;

/** One lead: beside the list on a wide screen, and in its place on a phone. */
export function LeadPanel({ id, mayErase }: { id: number; mayErase: boolean }): ReactNode {
  const { linkTo, go, isToday } = useInboxAddress();
  const query = useRead('GET /api/leads/{id}', { params: { id }, everyMs: POLL_MS });
  const thread = useThread(id);

  // A link to a lead that was merged away goes on to the one that took it.
  const takerId = query.data?.id ?? id;
  const goToTaker = useEffectEvent(() => {
    handOverReply(id, takerId);
    go({ lead: takerId }, { replace: true });
  });
  useEffect(() => {
    if (takerId !== id) goToTaker();
  }, [id, takerId]);

  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = panel.current;
    element?.focus({ preventScroll: true });
    const isBesideList = element !== null && getComputedStyle(element).position === 'sticky';
    if (!isBesideList) scrollTo(0, 0);
    return () => {
      document.getElementById(rowLinkId(id))?.focus({ preventScroll: isBesideList });
    };
  }, [id]);

  return (
    <Panel ref={panel} tabIndex={-1} aria-label="Lead">
      <h1>
        <a href={linkTo({ lead: null })}>
          <Icon icon={ArrowLeft} />
          Back to {isToday ? 'Today' : 'leads'}
        </a>
      </h1>
      <Close aria-label="Close this lead" onClick={() => go({ lead: null })}>
        <Icon icon={X} />
      </Close>
      <Loaded
        query={{
          ...query,
          data:
            [403, 404].includes(query.error?.status ?? 0) || takerId !== id || thread.isLoading
              ? undefined
              : query.data,
        }}
      >
        {(lead) => (
          <>
            <LeadHead lead={lead} thread={thread} />
            <LeadBookings lead={lead} />
            <Thread lead={lead} thread={thread} />
            <Admissions lead={lead} />
            <FollowUpForm lead={lead} />
            <Deal lead={lead} />
            <History lead={lead} hasThread={thread.isChat} />
            <LeadTools lead={lead} mayErase={mayErase} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
