import type { Admission, Payment } from '@parkota/api-contract';
import { MODE_NAMES } from '@parkota/api-contract/rules/fees';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Dialog, formatDay, Notice, Stack } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { useIsAllowed } from '../../../../session/session';
import { call } from '../../../shared/api/call';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { Facts } from '../lead/enquiry-facts';
import { When } from '../when';
import { ReasonField } from './fields/reason-field';
import { ReceiptActions } from './receipt-actions';
import { KIND_NAMES, nameOfEntry } from './words';

interface EntryProps {
  admission: Admission;
  entry: Payment;
  onClose: () => void;
}

function effectOfReversing({ kind, amount, number }: Payment, { status }: Admission): string {
  const rupees = formatRupees(amount);
  if (kind === 'refund') return `The ${rupees} counts as paid again, and the agreed fee rises by as much.`;
  if (kind === 'transfer-in' || kind === 'transfer-out')
    return `The ${rupees} goes back to the admission that it came from.`;
  const effect = status === 'active' ? 'becomes due again' : 'no longer counts as paid';
  return `The ${rupees} ${effect}${number ? ', and a credit note cancels its receipt' : ''}.`;
}

function ReverseDialog({ admission, entry, onClose }: EntryProps): ReactNode {
  return (
    <FormDialog
      title="Reverse a mistake"
      action="Reverse"
      onSubmit={({ reason = '' }) =>
        call('POST /api/payments/{id}/reverse', { params: { id: entry.id }, body: { reason } })
      }
      onClose={onClose}
    >
      {(faults) => (
        <>
          <p>
            For an entry that was wrong, or a cheque that bounced. No money changes hands.{' '}
            {effectOfReversing(entry, admission)}
            {entry.paidChange > 0 && ' To give money back, use Refund instead.'}
          </p>
          <ReasonField faults={faults} />
        </>
      )}
    </FormDialog>
  );
}

/** One entry of the ledger, with its receipt. */
export function EntryDialog({ admission, entry, onClose }: EntryProps): ReactNode {
  const isOwner = useIsAllowed([]);
  const [isReversing, setIsReversing] = useState(false);
  const { kind, takenBy, recordedBy } = entry;
  const undone = admission.payments.find(({ id }) => id === entry.reversesId);
  const reversal = admission.payments.find(({ reversesId }) => reversesId === entry.id);
  const mayBeReversed = !reversal && kind !== 'reversal';
  return (
    <Dialog
      id={useId()}
      title={`${KIND_NAMES[kind]}: ${formatRupees(entry.amount)}`}
      open
      onOpenChange={onClose}
    >
      <Stack $gap={16} style={{ overflowWrap: 'anywhere' }}>
        <Facts
          facts={[
            ['Date', formatDay(entry.paidOn)],
            ['Mode', kind !== 'reversal' && entry.mode && MODE_NAMES[entry.mode]],
            ['Reference', entry.reference],
            ['Reverses', undone && `${nameOfEntry(undone)}, of ${formatDay(undone.paidOn)}`],
            ['Reason', entry.reason],
            kind === 'payment' ? ['Taken by', takenBy] : ['Recorded by', recordedBy],
            ['Entered', <When key="at" at={entry.createdAt} />],
          ]}
        />
        {reversal && (
          <Notice tone="info">
            Reversed on {formatDay(reversal.paidOn)}
            {reversal.reason ? `: ${reversal.reason}` : '.'}
          </Notice>
        )}
        <ReceiptActions entry={entry} />
        {mayBeReversed && isOwner && (
          <TextButton onClick={() => setIsReversing(true)}>Reverse a mistake</TextButton>
        )}
        {mayBeReversed && !isOwner && <Aside>If this is a mistake, ask the owner to reverse it.</Aside>}
      </Stack>
      {isReversing && (
        <ReverseDialog admission={admission} entry={entry} onClose={() => setIsReversing(false)} />
      )}
    </Dialog>
  );
}
