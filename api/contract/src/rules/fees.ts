import { addDays } from './days';

export const PAYMENT_MODES = ['cash', 'upi', 'card', 'bank', 'cheque'] as const;

export const MODE_NAMES: Record<(typeof PAYMENT_MODES)[number], string> = {
  cash: 'Cash',
  upi: 'UPI',
  card: 'Card',
  bank: 'Bank transfer',
  cheque: 'Cheque',
};

export const FEE_LIMITS = { instalments: 120, reference: 100, reason: 300, daysBack: 90 };

/** So long ago that the year may be mistyped. */
export const isOldDate = (day: string, today: string): boolean => day < addDays(today, -FEE_LIMITS.daysBack);

export const KEPT_AFTER_ERASURE =
  'Their admissions, payments and issued receipts and invoices are kept, because the accounts need them. A receipt still shows their name, any address and the bank reference.';
