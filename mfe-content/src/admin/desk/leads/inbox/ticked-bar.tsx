import type { SkippedLead } from '@parkota/api-contract';
import { Button, cutText, onInk, useSite } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useAction } from '../../../shared/api/use-action';
import { WriteDialog } from '../../messages/write-dialog';
import { GivePlanDialog } from '../../plan/give-plan-dialog';
import { Confirm } from '../../../shared/ui/confirm';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { ChangeFields, changeOf, type Draft } from '../change-fields';
import { TagDialog } from '../deal/tags';
import { useInboxAddress } from '../url-state';
import { counted, formatNumber } from '../../../shared/ui/words';

/** As many as one call changes. */
const MOST_CHANGED = 200;
const MOST_NAMED = 3;

const Bar = styled.div`
  ${onInk}
  position: sticky;
  bottom: calc(var(--dock-height) + 12px);
  z-index: 2;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 4px 8px;
  padding: 8px 8px 8px 16px;
  border-radius: var(--radius-card);
  background: var(--ink);
  box-shadow: var(--shadow);
  > div {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: inherit;
  }
  > div + div {
    flex: 0 1 auto;
    flex-wrap: wrap;
    justify-content: end;
  }
  small {
    flex: 1 0 100%;
    padding: 6px 8px 0 0;
    font-size: 14px;
    line-height: 1.4;
  }
  p {
    margin-right: auto;
    font-weight: 600;
    line-height: 1.2;
  }
  button {
    min-height: 44px;
    padding-inline: 12px;
  }
`;

interface TickedProps {
  ids: number[];
  onTick: (ids: number[]) => void;
}

function ChangeDialog({
  ids,
  onTick,
  onSkip,
  onClose,
}: TickedProps & { onSkip: (leads: SkippedLead[]) => void; onClose: () => void }): ReactNode {
  const { timeZone } = useSite();
  const [draft, setDraft] = useState<Draft>({});

  /** Only the leads that were skipped stay ticked; and after a failure, those that are still to change. */
  async function apply(): Promise<void> {
    // Here an empty field means "no change", also when it was filled and emptied again.
    const change = changeOf({ ...draft, followUp: draft.followUp || undefined }, timeZone);
    const skipped: SkippedLead[] = [];
    for (let from = 0; from < ids.length; from += MOST_CHANGED) {
      const answer = await call('PATCH /api/leads', {
        body: { ...change, ids: ids.slice(from, from + MOST_CHANGED) },
      });
      skipped.push(...(answer?.skipped ?? []));
      onTick([...skipped.map(({ id }) => id), ...ids.slice(from + MOST_CHANGED)]);
    }
    onSkip(skipped);
  }
  return (
    <FormDialog
      title={`Change ${counted(ids.length, 'lead')}`}
      action="Apply"
      onSubmit={apply}
      onClose={onClose}
    >
      {(faults) => <ChangeFields draft={draft} onChange={setDraft} faults={faults} />}
    </FormDialog>
  );
}

function Skipped({ leads }: { leads: SkippedLead[] }): ReactNode {
  if (leads.length === 0) return null;
  const reasons = [...new Set(leads.map(({ reason }) => reason))];
  return (
    <small role="alert">
      Some were skipped, and are still selected.{' '}
      {reasons.map((reason) => {
        const names = leads.filter((lead) => lead.reason === reason).map(({ name }) => cutText(name, 30));
        const more = names.length > MOST_NAMED ? ` and ${formatNumber(names.length - MOST_NAMED)} more` : '';
        return `${reason}: ${names.slice(0, MOST_NAMED).join(', ')}${more}. `;
      })}
    </small>
  );
}

/** What can be done with the leads that are ticked. */
export function TickedBar({ ids, onTick }: TickedProps): ReactNode {
  const { view, filters } = useInboxAddress();
  const { run, error } = useAction();
  const [dialog, setDialog] = useState<'change' | 'spam' | 'tag' | 'write' | 'plan'>();
  const [skipped, setSkipped] = useState<SkippedLead[]>([]);
  const close = (): void => setDialog(undefined);
  const tickAll = async (): Promise<void> =>
    onTick((await call('GET /api/leads/ids', { query: filters })).ids);

  return (
    <>
      <Bar role="group" aria-label="Selected leads">
        <Skipped leads={skipped.filter(({ id }) => ids.includes(id))} />
        <div>
          <p role="status">{error?.message ?? `${formatNumber(ids.length)} selected`}</p>
          <Button $look="quiet" onClick={() => run(tickAll)}>
            Select all
          </Button>
          <Button $look="quiet" onClick={() => onTick([])}>
            Clear
          </Button>
        </div>
        <div>
          <Button $look="outline" onClick={() => setDialog('spam')}>
            Mark as spam
          </Button>
          <Button $look="outline" onClick={() => setDialog('tag')}>
            Tag
          </Button>
          <Button $look="outline" onClick={() => setDialog('write')}>
            Write
          </Button>
          <Button $look={view === 'quiet' ? 'outline' : 'solid'} onClick={() => setDialog('change')}>
            Change
          </Button>
          {view === 'quiet' && <Button onClick={() => setDialog('plan')}>Give a plan</Button>}
        </div>
      </Bar>
      {dialog === 'change' && <ChangeDialog ids={ids} onTick={onTick} onSkip={setSkipped} onClose={close} />}
      {dialog === 'tag' && <TagDialog ids={ids} onClose={close} />}
      {dialog === 'plan' && <GivePlanDialog ids={ids} onGiven={() => onTick([])} onClose={close} />}
      {dialog === 'write' && (
        <WriteDialog
          title={`Write to ${counted(ids.length, 'lead')}`}
          ids={ids}
          ways={['email', 'whatsapp']}
          onClose={(done) => {
            close();
            onTick(ids.filter((id) => !done.includes(id)));
          }}
        />
      )}
      {dialog === 'spam' && (
        <Confirm
          title={`Mark ${counted(ids.length, 'lead')} as spam?`}
          action="Mark as spam"
          onConfirm={() => call('POST /api/leads/spam', { body: { ids } }).then(() => onTick([]))}
          onClose={close}
        >
          They move to Spam and leave Results. Restore brings one back just as it was. A lead that has been
          won stays where it is.
        </Confirm>
      )}
    </>
  );
}
