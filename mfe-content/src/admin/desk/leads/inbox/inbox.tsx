import type { OwnDesk } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { SourceFailures } from '../../sources/failure-notice';
import { NotificationFailures } from '../../../shared/notices/failure-notice';
import { Troubles } from '../../../shared/notices/notices';
import { PushOffer } from '../../../shared/push/push-offer';
import { StoppedPushes } from '../../../shared/push/stopped-pushes';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { Screen } from '../../../shared/ui/screen';
import { Figures } from '../../today/day-figures';
import { TodayList } from '../../today/today-list';
import { useInboxAddress } from '../url-state';
import { OpenValue } from '../deal/open-value';
import { AddLeadButton } from './add-lead/add-lead-button';
import { DeskMenu, setAway } from './desk-menu';
import { LeadList } from './lead-list';
import { MissedMail } from './missed-mail';
import { SpamList } from './spam-list';
import { Toolbar } from './toolbar';

const LastOnPhones = styled.div`
  &:empty {
    display: none;
  }
  @media (max-width: 479px) {
    order: 1;
  }
`;

/** The switch is in a menu, where it would be forgotten. */
function Away({ own }: { own: OwnDesk }): ReactNode {
  const { run, error } = useAction();
  return (
    <Aside style={{ marginBlock: -10 }}>
      {error?.message ?? 'You get no new leads while away.'}{' '}
      <TextButton onClick={() => run(() => setAway(own, false))}>I am back</TextButton>
    </Aside>
  );
}

/** Today, or a view of the leads. Both have the same actions and warnings. */
export function Inbox({ isOwner }: { isOwner: boolean }): ReactNode {
  const { view, filters, isToday } = useInboxAddress();
  const own = useRead('GET /api/desk/mine').data;
  return (
    <Screen
      title={isToday ? 'Today' : 'Leads'}
      actions={
        <>
          <AddLeadButton />
          <DeskMenu own={own} isOwner={isOwner} />
        </>
      }
    >
      {isOwner && <NotificationFailures />}
      {isOwner && <SourceFailures />}
      {isOwner && <Troubles />}
      <MissedMail />
      {own && <StoppedPushes accountId={own.id} />}
      {isToday ? (
        <>
          {own?.isAway && <Away own={own} />}
          {isOwner && <Figures />}
          <TodayList />
          {own && <PushOffer accountId={own.id} />}
        </>
      ) : (
        <>
          <Toolbar />
          {isOwner && view === 'all' && filters.value && <OpenValue />}
          {isOwner && view === 'all' && !filters.value && (
            <LastOnPhones>
              <OpenValue />
            </LastOnPhones>
          )}
          {view === 'spam' ? <SpamList mayErase={isOwner} /> : <LeadList key={JSON.stringify(filters)} />}
        </>
      )}
    </Screen>
  );
}
