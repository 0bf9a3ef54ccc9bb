import { z } from 'zod';
import { newPayment } from './admissions';
import { timestamp } from './common';

/** A student's word that they have paid. It is not money until the desk confirms it. */
export const paymentClaim = z.object({
  id: z.int(),
  admissionId: z.int(),
  leadId: z.int(),
  name: z.string(),
  amount: z.int(),
  reference: z.string(),
  /** The day on which they said so. */
  paidOn: z.iso.date(),
  createdAt: timestamp,
});
export type PaymentClaim = z.infer<typeof paymentClaim>;

export const claimConfirmation = newPayment
  .partial()
  .meta({ description: 'What is left out is as the student said, and the mode is upi.' });
export type ClaimConfirmation = z.infer<typeof claimConfirmation>;
