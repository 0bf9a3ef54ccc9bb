import type { Admission } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Button, Notice, Stack } from '@parkota/kit';
import { useEffect, useRef, type ReactNode } from 'react';
import { ReceiptActions } from './receipt-actions';

function balanceInWords({ balance, status }: Admission): string {
  if (balance === null || status === 'cancelled') return '';
  return balance === 0 ? 'Nothing more is due.' : `The balance is ${formatRupees(balance)}.`;
}

interface RecordedProps {
  /** It lacks the entry until it has been read again. */
  admission: Admission;
  entryId: number;
  onClose: () => void;
}

/** Takes the place of a form that has recorded money. */
export function Recorded({ admission, entryId, onClose }: RecordedProps): ReactNode {
  const entry = admission.payments.find(({ id }) => id === entryId);
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);
  return (
    <Stack $gap={12}>
      <Notice ref={notice} tabIndex={-1} tone="success" style={{ outline: 0 }}>
        {entry
          ? `${formatRupees(entry.amount)} ${entry.kind === 'refund' ? 'refunded' : 'received'}. ${balanceInWords(admission)}`
          : 'Recorded.'}
      </Notice>
      {entry && <ReceiptActions entry={entry} />}
      <Button onClick={onClose}>Done</Button>
    </Stack>
  );
}
