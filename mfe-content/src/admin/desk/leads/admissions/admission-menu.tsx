import type { Admission } from '@parkota/api-contract';
import { Dialog } from '@parkota/kit';
import { ArrowRightLeft, Ban, Building2, CalendarClock, History, Link, Undo2, type IconNode } from 'lucide';
import { useId, type ReactNode } from 'react';
import { useIsAllowed } from '../../../../session/session';
import { Menu } from '../../../shared/ui/menu';
import { Aside } from '../../../shared/ui/parts';
import { BatchDialog } from './changes/batch-dialog';
import { BuyerDialog } from './changes/buyer-dialog';
import { CancelDialog } from './changes/cancel-dialog';
import { LinkDialog } from './changes/link-dialog';
import { OpeningDialog } from './changes/opening-dialog';
import { PlanDialog } from './changes/plan-dialog';
import type { ChangeProps } from './changes/props';
import { RefundDialog } from './changes/refund-dialog';

export type ChangeDialog = (props: ChangeProps) => ReactNode;

interface Choice {
  label: string;
  hint?: string;
  icon: IconNode;
  dialog: ChangeDialog;
  isOffered: boolean;
}

function choicesFor({ status, paid, balance, isPaidKnown }: Admission, isOwner: boolean): Choice[] {
  const isActive = status === 'active';
  return [
    { label: "The student's link", icon: Link, dialog: LinkDialog, isOffered: true },
    {
      label: 'Change the fee or plan',
      icon: CalendarClock,
      dialog: PlanDialog,
      isOffered: isActive && isPaidKnown,
    },
    { label: 'Move to another batch', icon: ArrowRightLeft, dialog: BatchDialog, isOffered: isActive },
    {
      label: 'Details for receipts',
      hint: 'A company, a GSTIN or an address',
      icon: Building2,
      dialog: BuyerDialog,
      isOffered: isActive,
    },
    {
      label: 'Add an opening balance',
      hint: 'Paid before Parkota kept fees',
      icon: History,
      dialog: OpeningDialog,
      isOffered: isOwner && Boolean(balance),
    },
    {
      label: 'Refund',
      hint: 'Give money back',
      icon: Undo2,
      dialog: RefundDialog,
      isOffered: isOwner && paid > 0,
    },
    {
      label: 'Cancel admission',
      icon: Ban,
      dialog: CancelDialog,
      isOffered: isActive,
    },
  ];
}

export function AdmissionMenu({
  admission,
  onChoose,
  onClose,
}: ChangeProps & { onChoose: (dialog: ChangeDialog) => void }): ReactNode {
  const isOwner = useIsAllowed([]);
  const entries = choicesFor(admission, isOwner)
    .filter(({ isOffered }) => isOffered)
    .map(({ label, hint, icon, dialog }) => ({ label, hint, icon, act: () => onChoose(dialog) }));
  return (
    <Dialog id={useId()} title="This admission" open onOpenChange={onClose}>
      <Menu entries={entries} />
      {admission.paid > 0 && (
        <Aside style={{ marginTop: 8 }}>
          {isOwner
            ? 'To reverse a payment that was recorded by mistake, open it under Payments.'
            : 'Only the owner can refund a payment, or reverse one.'}
        </Aside>
      )}
    </Dialog>
  );
}
