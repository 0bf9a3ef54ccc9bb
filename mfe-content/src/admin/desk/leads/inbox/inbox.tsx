import type { ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { SourceFailures } from '../../sources/failure-notice';
import { NotificationFailures } from '../../../shared/notices/failure-notice';
import { Troubles } from '../../../shared/notices/notices';
import { SpreadsheetActions } from '../../spreadsheets/spreadsheet-actions';
import { Screen } from '../../../shared/ui/screen';
import { useInboxAddress } from '../url-state';
import { OpenValue } from '../deal/open-value';
import { AddLeadButton } from './add-lead/add-lead-button';
import { LeadList } from './lead-list';
import { MissedMail } from './missed-mail';
import { StoppedPushes } from '../../../shared/push/stopped-pushes';
import { Presence } from './presence';
import { SpamList } from './spam-list';
import { Toolbar } from './toolbar';

export function Inbox({ isOwner }: { isOwner: boolean }): ReactNode {
  const { view, filters } = useInboxAddress();
  const own = useRead('GET /api/desk/mine').data;
  return (
    <Screen
      title="Leads"
      actions={
        <>
          <AddLeadButton />
          <SpreadsheetActions />
        </>
      }
    >
      {isOwner && <NotificationFailures />}
      {isOwner && <SourceFailures />}
      {isOwner && <Troubles />}
      <MissedMail />
      {own && <StoppedPushes accountId={own.id} />}
      <Presence own={own} />
      <Toolbar />
      {isOwner && view === 'all' && <OpenValue />}
      {view === 'spam' ? <SpamList mayErase={isOwner} /> : <LeadList key={JSON.stringify(filters)} />}
    </Screen>
  );
}
