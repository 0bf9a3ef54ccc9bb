import { useState, type ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { FormDialog } from '../../../../shared/ui/form-dialog';
import { Aside } from '../../../../shared/ui/parts';
import { BuyerFields, namesBuyer, NO_BUYER } from '../fields/buyer-fields';
import type { ChangeProps } from './props';

export function BuyerDialog({ admission, onClose }: ChangeProps): ReactNode {
  const [buyer, setBuyer] = useState(admission.buyer ?? NO_BUYER);
  const body = { buyer: namesBuyer(buyer) ? buyer : null };
  return (
    <FormDialog
      title="Details for receipts"
      action="Save"
      onSubmit={() => call('PATCH /api/admissions/{id}', { params: { id: admission.id }, body })}
      onClose={onClose}
    >
      {(faults) => (
        <>
          <BuyerFields buyer={buyer} onChange={setBuyer} faults={faults} />
          <Aside>Receipts that have been issued do not change.</Aside>
        </>
      )}
    </FormDialog>
  );
}
