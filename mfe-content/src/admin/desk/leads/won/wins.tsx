import type { LeadPage, Win } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { useCatalogue } from '../../../shared/api/use-catalogue';
import { Confirm } from '../../../shared/ui/confirm';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { When } from '../when';
import { nameOfBatch, SaleFields, saleOf, type SaleDraft } from './sale-fields';

const List = styled.ul`
  display: grid;
  gap: 8px;
  li {
    padding: 12px 16px 0;
    border-radius: var(--radius-control);
    background: var(--mint);
    --accent: var(--ink);
    button {
      text-decoration: underline;
    }
  }
`;

interface WinProps {
  lead: LeadPage;
  win: Win;
}

function ChangeDialog({ lead, win, onClose }: WinProps & { onClose: () => void }): ReactNode {
  const [sale, setSale] = useState<SaleDraft>({
    interest: win.interest ?? '',
    batch: String(win.batchId ?? ''),
    amount: String(win.amount ?? ''),
  });
  const params = { id: lead.id, winId: win.id };
  return (
    <FormDialog
      title="What was won"
      action="Save"
      onSubmit={async () => call('PATCH /api/leads/{id}/wins/{winId}', { params, body: saleOf(sale) })}
      onClose={onClose}
    >
      {(faults) => <SaleFields sale={sale} onChange={setSale} faults={faults} />}
    </FormDialog>
  );
}

function WinEntry({ lead, win }: WinProps): ReactNode {
  const [dialog, setDialog] = useState<'change' | 'take-back'>();
  const close = (): void => setDialog(undefined);
  const { nameOf } = useCatalogue();
  const batch = useRead('GET /api/leads/batches').data?.items.find(({ id }) => id === win.batchId);
  const what = batch ? nameOfBatch(batch) : win.interest && nameOf(win.interest);
  const credited = lead.enquiries.find(({ id }) => id === win.enquiryId);
  return (
    <li>
      <b>{win.amount === null ? 'No amount yet' : formatRupees(win.amount)}</b>
      {what && ` · ${what}`}
      <Aside>
        <When at={win.wonAt} />
        {credited && ` · Credited to ${credited.utm.campaign ?? credited.source}`}
      </Aside>
      <Actions>
        <TextButton onClick={() => setDialog('change')}>Change what was won</TextButton>
        <TextButton onClick={() => setDialog('take-back')}>Take back</TextButton>
      </Actions>
      {dialog === 'change' && <ChangeDialog lead={lead} win={win} onClose={close} />}
      {dialog === 'take-back' && (
        <Confirm
          title="Take this win back?"
          action="Take back"
          onConfirm={() =>
            call('DELETE /api/leads/{id}/wins/{winId}', { params: { id: lead.id, winId: win.id } })
          }
          onClose={close}
        >
          Its rupees leave Results, and its seat is free again.{' '}
          {lead.status === 'won' && lead.wins.length === 1 && 'The lead becomes Lost, as refunded. '}
          For a part refund, change the amount instead.
        </Confirm>
      )}
    </li>
  );
}

function StillAStudent({ lead: { id, status } }: { lead: LeadPage }): ReactNode {
  const { run, isBusy, error } = useAction();
  const close = (): Promise<unknown> =>
    call('PATCH /api/leads/{id}', { params: { id }, body: { status: 'won', basedOn: { status } } });
  return (
    <Stack $gap={8}>
      <Aside>This student has enquired again. Once they have their answer, close it with no new win.</Aside>
      <Actions>
        <Button $look="outline" disabled={isBusy} onClick={() => run(close)}>
          Still a student
        </Button>
      </Actions>
      {error && <Notice tone="error">{error.message}</Notice>}
    </Stack>
  );
}

/** What this person has bought. */
export function Wins({ lead }: { lead: LeadPage }): ReactNode {
  if (lead.wins.length === 0) return null;
  const seats = lead.wins.flatMap(({ batchId }) => batchId ?? []);
  const hasTwoSeats = new Set(seats).size < seats.length;
  return (
    <>
      <List aria-label="Wins">
        {lead.wins.map((win) => (
          <WinEntry key={win.id} lead={lead} win={win} />
        ))}
      </List>
      {hasTwoSeats && (
        <Notice tone="info">Two of these are in one batch. If they are the same win, take one back.</Notice>
      )}
      {lead.status !== 'won' && lead.status !== 'lost' && <StillAStudent lead={lead} />}
    </>
  );
}
