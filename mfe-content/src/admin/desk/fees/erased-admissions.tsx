import type { Admission } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Actions, Button } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { Aside, TextButton } from '../../shared/ui/parts';
import type { ChangeDialog } from '../leads/admissions/admission-menu';
import { CancelDialog } from '../leads/admissions/changes/cancel-dialog';
import { RefundDialog } from '../leads/admissions/changes/refund-dialog';
import { useTitleOf } from '../leads/admissions/words';
import { Rows } from './rows';

function ErasedRow({ admission }: { admission: Admission }): ReactNode {
  const { paid, status, payments } = admission;
  const { course, batch } = useTitleOf(admission);
  const [open, setOpen] = useState<{ Change?: ChangeDialog }>({});
  const receipts = payments.flatMap(({ number }) => number ?? []).join(', ');
  return (
    <li>
      <p>
        {course}
        <small>{[batch, receipts].filter(Boolean).join(' · ')}</small>
      </p>
      <p>
        <b>{formatRupees(paid)}</b>
        <small>{status === 'active' ? 'Paid' : 'Paid, and cancelled'}</small>
      </p>
      <Actions>
        {paid > 0 && (
          <Button $look="outline" onClick={() => setOpen({ Change: RefundDialog })}>
            Refund
          </Button>
        )}
        {status === 'active' && (
          <Button $look="quiet" onClick={() => setOpen({ Change: CancelDialog })}>
            Cancel admission
          </Button>
        )}
      </Actions>
      {open.Change && <open.Change admission={admission} onClose={() => setOpen({})} />}
    </li>
  );
}

/** For the owner. These have no lead on which they could be refunded or cancelled. */
export function ErasedAdmissions(): ReactNode {
  const items = useRead('GET /api/admissions', { query: { erased: 'true' } }).data?.items ?? [];
  const [isOpen, setIsOpen] = useState(false);
  if (items.length === 0) return null;
  return (
    <>
      <TextButton aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        Admissions of erased people ({items.length})
      </TextButton>
      {isOpen && (
        <>
          <Aside>They are in no list of dues. Each keeps its seat until it is cancelled.</Aside>
          <Rows aria-label="Admissions of erased people">
            {items.map((admission) => (
              <ErasedRow key={admission.id} admission={admission} />
            ))}
          </Rows>
        </>
      )}
    </>
  );
}
