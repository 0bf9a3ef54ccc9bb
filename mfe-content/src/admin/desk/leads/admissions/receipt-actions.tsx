import type { Payment } from '@parkota/api-contract';
import { Button, Icon, Notice, Stack } from '@parkota/kit';
import { FileText } from 'lucide';
import type { ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { download } from '../../../shared/api/download';
import { useAction } from '../../../shared/api/use-action';
import { SendButtons } from './send-buttons';

/** Opens or sends an entry's receipt or credit note, if it has one. */
export function ReceiptActions({
  entry: { id, number, paidChange, isReversed },
}: {
  entry: Payment;
}): ReactNode {
  const { run, isBusy, error } = useAction();
  if (!number) return null;
  const name = `${paidChange > 0 ? 'Receipt' : 'Credit note'} ${number}`;
  return (
    <Stack $gap={12} role="group" aria-label={name}>
      <strong>{name}</strong>
      <Button
        $look="outline"
        disabled={isBusy}
        onClick={() => run(() => download('GET /api/payments/{id}/receipt.pdf', { params: { id } }))}
      >
        <Icon icon={FileText} size={18} />
        Open the PDF
      </Button>
      {error && <Notice tone="error">{error.message}</Notice>}
      {!isReversed && (
        <SendButtons send={(body) => call('POST /api/payments/{id}/send', { params: { id }, body })} />
      )}
    </Stack>
  );
}
