export const PAYMENT_MODES = ['cash', 'upi', 'card', 'bank', 'cheque'] as const;

export const MODE_NAMES: Record<(typeof PAYMENT_MODES)[number], string> = {
  cash: 'Cash',
  upi: 'UPI',
  card: 'Card',
  bank: 'Bank transfer',
  cheque: 'Cheque',
};

export const FEE_LIMITS = { instalments: 120, reference: 100, reason: 300 };

export const KEPT_AFTER_ERASURE =
  'Their admissions, payments and issued receipts and invoices are kept, because the accounts need them. A receipt still shows their name, any address and the bank reference.';
