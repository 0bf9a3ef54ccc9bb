import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { ReasonField } from '../fields/reason-field';
import { PaymentForm } from '../payment-form';
import { RecordingDialog } from '../recording-dialog';
import type { ChangeProps } from './props';

export function RefundDialog({ admission: { id }, onClose }: ChangeProps): ReactNode {
  return (
    <RecordingDialog title="Refund" admissionId={id} onClose={onClose}>
      {(admission, onRecorded) => (
        <>
          <p>
            For money that you give back. The agreed fee falls by as much, so it is not due again. If a
            payment was recorded by mistake, open that payment and reverse it instead.
          </p>
          <PaymentForm
            admission={admission}
            start={{ amount: '' }}
            hint={`They have paid ${formatRupees(admission.paid)}.`}
            action="Refund"
            record={(refund, { reason = '' }) =>
              call('POST /api/admissions/{id}/refunds', { params: { id }, body: { ...refund, reason } }).then(
                onRecorded,
              )
            }
            onCancel={onClose}
          >
            {(faults) => <ReasonField faults={faults} />}
          </PaymentForm>
        </>
      )}
    </RecordingDialog>
  );
}
