import type { Admission, BatchIntake, Payment, PaymentKind } from '@parkota/api-contract';
import { MODE_NAMES } from '@parkota/api-contract/rules/fees';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { formatDay } from '@parkota/kit';
import { useRead } from '../../../shared/api/queries';
import { useCatalogue } from '../../../shared/api/use-catalogue';

/** `2027-01-15` as "15 Jan 2027". */
export const shortDay = (day: string): string => new Date(day).toUTCString().slice(5, 16).replace(/^0/, '');

export const nameOfBatch = ({
  course,
  date,
  sample,
}: Pick<BatchIntake, 'course' | 'date'> & { sample?: boolean }): string =>
  `${course}, ${formatDay(date)}${sample ? ' (sample)' : ''}`;

export const KIND_NAMES: Record<PaymentKind, string> = {
  payment: 'Payment',
  opening: 'Paid earlier',
  refund: 'Refund',
  'transfer-in': 'Moved from another admission',
  'transfer-out': 'Moved to another admission',
  reversal: 'Reversal',
};

/** "Payment, UPI". A reversal has its entry's mode, but no money moved. */
export function nameOfEntry({ kind, mode }: Payment): string {
  return mode && kind !== 'reversal' ? `${KIND_NAMES[kind]}, ${MODE_NAMES[mode]}` : KIND_NAMES[kind];
}

export function whoMade({ kind, takenBy, recordedBy }: Payment): string | null {
  if (kind === 'payment') return takenBy && `taken by ${takenBy}`;
  return recordedBy && `by ${recordedBy}`;
}

export const signedRupees = (amount: number): string =>
  (amount < 0 ? '−' : '') + formatRupees(Math.abs(amount));

/** What was sold, and when its batch begins. */
export function useTitleOf({ interest, batchId }: Admission): { course: string; batch: string | undefined } {
  const { nameOf } = useCatalogue();
  const batch = useRead('GET /api/leads/batches').data?.items.find(({ id }) => id === batchId);
  return {
    course: batch?.course ?? (interest ? nameOf(interest) : 'Admission'),
    batch: batch && `Batch of ${shortDay(batch.date)}`,
  };
}
