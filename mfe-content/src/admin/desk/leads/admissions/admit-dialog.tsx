import type { Admission, LeadPage } from '@parkota/api-contract';
import { cutText, Dialog } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { Loaded } from '../../../shared/ui/states';
import { AdmitForm } from './admit-form';
import { Recorded } from './recorded';

interface AdmitDialogProps {
  lead: LeadPage;
  onAdmitted?: () => void;
  onClose: () => void;
}

/** With a first payment, it ends on the receipt. */
export function AdmitDialog({ lead, onAdmitted, onClose }: AdmitDialogProps): ReactNode {
  const prices = useRead('GET /api/prices');
  const [admitted, setAdmitted] = useState<Admission>();
  const first = admitted?.payments.at(-1);

  function finish(admission: Admission): void {
    onAdmitted?.();
    if (admission.payments.length > 0) setAdmitted(admission);
    else onClose();
  }

  return (
    <Dialog
      id={useId()}
      title={`${admitted ? 'Admitted' : 'Admit'} ${cutText(lead.name, 30)}`}
      open
      onOpenChange={onClose}
    >
      {admitted && first ? (
        <Recorded admission={admitted} entryId={first.id} onClose={onClose} />
      ) : (
        <Loaded query={{ ...prices, error: prices.data ? null : prices.error }}>
          {({ items }) => <AdmitForm lead={lead} prices={items} onAdmitted={finish} onCancel={onClose} />}
        </Loaded>
      )}
    </Dialog>
  );
}
