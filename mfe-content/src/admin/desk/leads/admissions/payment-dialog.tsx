import type { Admission } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { formatNumber } from '../../../shared/ui/words';
import { PaymentForm } from './payment-form';
import { RecordingDialog } from './recording-dialog';

export const balanceHint = ({ balance }: Admission): string =>
  balance === null ? '' : `The balance is ${formatRupees(balance)}.`;

function nextAmountOf({ instalments }: Admission): string {
  const next = instalments.find(({ unpaid }) => unpaid > 0);
  return next ? formatNumber(next.unpaid) : '';
}

/** Records a payment, with the next amount filled in, and then offers its receipt. */
export function PaymentDialog({
  admissionId,
  onClose,
}: {
  admissionId: number;
  onClose: () => void;
}): ReactNode {
  const params = { id: admissionId };
  return (
    <RecordingDialog title="Record a payment" admissionId={admissionId} onClose={onClose}>
      {(admission, onRecorded) => (
        <PaymentForm
          admission={admission}
          start={{ amount: nextAmountOf(admission) }}
          hint={balanceHint(admission)}
          action="Record"
          record={(body) => call('POST /api/admissions/{id}/payments', { params, body }).then(onRecorded)}
          onCancel={onClose}
        />
      )}
    </RecordingDialog>
  );
}
