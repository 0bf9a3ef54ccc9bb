import type { PaymentClaim } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Actions, Button } from '@parkota/kit';
import type { ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { Confirm } from '../../../shared/ui/confirm';
import { formatNumber } from '../../../shared/ui/words';
import { balanceHint } from './payment-dialog';
import { PaymentForm } from './payment-form';
import { RecordingDialog } from './recording-dialog';

export interface Decision {
  claim: PaymentClaim;
  isReceived: boolean;
}

/** What the desk can say to a student's "I have paid". */
export function ClaimButtons({
  claim,
  onDecide,
}: {
  claim: PaymentClaim;
  onDecide: (decision: Decision) => void;
}): ReactNode {
  return (
    <Actions style={{ gap: 4 }}>
      <Button onClick={() => onDecide({ claim, isReceived: true })}>Confirm</Button>
      <Button $look="quiet" onClick={() => onDecide({ claim, isReceived: false })}>
        Not received
      </Button>
    </Actions>
  );
}

/** Render it outside the list of claims: a confirmed one leaves that list while its receipt is still on show. */
export function ClaimDialog({ claim, isReceived, onClose }: Decision & { onClose: () => void }): ReactNode {
  const { id, amount, reference, paidOn } = claim;
  const params = { id };
  if (!isReceived) {
    return (
      <Confirm
        title="Not received?"
        action="Turn it down"
        onConfirm={() => call('POST /api/payment-claims/{id}/decline', { params })}
        onClose={onClose}
      >
        The {formatRupees(amount)} with the reference {reference} is not recorded, and stays due.
      </Confirm>
    );
  }
  return (
    <RecordingDialog title="Confirm their payment" admissionId={claim.admissionId} onClose={onClose}>
      {(admission, onRecorded) => (
        <>
          <p>Find it in your bank account first, and correct whatever differs.</p>
          <PaymentForm
            admission={admission}
            start={{ amount: formatNumber(amount), mode: 'upi', reference, paidOn }}
            hint={balanceHint(admission)}
            action="Record"
            record={(body) =>
              call('POST /api/payment-claims/{id}/confirm', { params, body }).then(onRecorded)
            }
            onCancel={onClose}
          />
        </>
      )}
    </RecordingDialog>
  );
}
