import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Dialog } from '@parkota/kit';
import { useId, type ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { ActionForm } from '../../../../shared/ui/action-form';
import { ReasonField } from '../fields/reason-field';
import { refuse } from '../fields/rupees-field';
import type { ChangeProps } from './props';

/** It has no button named Cancel, which could be read either way. */
export function CancelDialog({ admission, onClose }: ChangeProps): ReactNode {
  const { id, paid, balance, batchId } = admission;

  // It cannot be undone, so a second tap on the menu's entry must not be enough.
  async function cancel({ reason }: Record<string, string>): Promise<void> {
    if (!reason?.trim()) refuse('reason', 'Say why it is cancelled');
    await call('POST /api/admissions/{id}/cancel', { params: { id }, body: { reason } });
    onClose();
  }

  return (
    <Dialog id={useId()} title="Cancel this admission?" open onOpenChange={onClose}>
      <ActionForm action="Cancel admission" onSubmit={cancel}>
        {(faults) => (
          <>
            <p>
              {batchId !== null && 'Its seat is free again. '}
              {balance ? `The balance of ${formatRupees(balance)} is no longer due. ` : ''}
              {paid > 0 &&
                `The ${formatRupees(paid)} that was paid stays on record, and the owner can still refund it. `}
              A Won lead with no other admission becomes Lost. This cannot be undone.
            </p>
            <ReasonField faults={faults} />
          </>
        )}
      </ActionForm>
    </Dialog>
  );
}
