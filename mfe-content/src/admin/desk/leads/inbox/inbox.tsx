import { Button, Icon } from '@parkota/kit';
import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { SourceFailures } from '../../sources/failure-notice';
import { NotificationFailures } from '../../../shared/notices/failure-notice';
import { Troubles } from '../../../shared/notices/notices';
import { SpreadsheetActions } from '../../spreadsheets/spreadsheet-actions';
import { Screen } from '../../../shared/ui/screen';
import { useInboxAddress } from '../url-state';
import { LeadList } from './lead-list';
import { MissedMail } from './missed-mail';
import { Presence } from './presence';
import { SpamList } from './spam-list';
import { Toolbar } from './toolbar';
import { WalkInDialog } from './walk-in-dialog';

export function Inbox({ isOwner }: { isOwner: boolean }): ReactNode {
  const { view, filters } = useInboxAddress();
  const own = useRead('GET /api/desk/mine').data;
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Screen
      title="Leads"
      actions={
        <>
          <Button $look="outline" onClick={() => setIsAdding(true)}>
            <Icon icon={Plus} />
            Add a walk-in
          </Button>
          <SpreadsheetActions />
        </>
      }
    >
      {isOwner && <NotificationFailures />}
      {isOwner && <SourceFailures />}
      {isOwner && <Troubles />}
      <MissedMail />
      <Presence own={own} />
      <Toolbar />
      {view === 'spam' ? <SpamList mayErase={isOwner} /> : <LeadList key={JSON.stringify(filters)} />}
      {isAdding && <WalkInDialog onClose={() => setIsAdding(false)} />}
    </Screen>
  );
}
