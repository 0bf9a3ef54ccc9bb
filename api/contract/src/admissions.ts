import { z } from 'zod';
import { buyer, newBuyer } from './billing';
import { idParams, requiredText, rupees, text, timestamp } from './common';
import { FEE_LIMITS, PAYMENT_MODES } from './rules/fees';
import { sale } from './wins';

export const paymentMode = z.enum(PAYMENT_MODES, 'Choose how it was paid: cash, upi, card, bank or cheque');
export type PaymentMode = z.infer<typeof paymentMode>;

/** `opening` was paid before the fee book, and has no receipt. A transfer joins a duplicate admission to another. */
export const paymentKind = z.enum([
  'payment',
  'opening',
  'refund',
  'transfer-in',
  'transfer-out',
  'reversal',
]);
export type PaymentKind = z.infer<typeof paymentKind>;

const id = z.int().min(1).max(2_147_483_647);
const day = z.iso.date('Give a date, such as 2027-01-15').regex(/^20/, 'Check the year');
const someRupees = rupees.refine((amount) => amount > 0, 'The amount must be more than ₹0');
const reason = requiredText('The reason', FEE_LIMITS.reason);

const isOldDateConfirmed = z
  .boolean()
  .optional()
  .meta({
    description: `A date more than ${FEE_LIMITS.daysBack} days ago is refused, unless this is true.`,
  });

const plannedInstalment = z.strictObject({ dueOn: day, amount: someRupees });
export type PlannedInstalment = z.infer<typeof plannedInstalment>;

const plan = z
  .array(plannedInstalment)
  .max(FEE_LIMITS.instalments, `A plan may have at most ${FEE_LIMITS.instalments} instalments`)
  .meta({ description: 'The whole plan, paid instalments included. They must add up to the agreed fee.' });

const basedOn = z
  .strictObject({
    paid: z.int(),
    amount: z.int().nullable().optional(),
    isPaidKnown: z.boolean().optional(),
    instalments: plan.optional(),
  })
  .optional()
  .meta({ description: 'What the caller last saw. If any of it has changed, the answer is 409.' });
export type SeenAdmission = NonNullable<z.infer<typeof basedOn>>;

export const newPayment = z.strictObject({
  amount: someRupees,
  mode: paymentMode,
  reference: text('The reference', FEE_LIMITS.reference).nullish(),
  paidOn: day.optional().meta({ description: 'Today, unless given. Never in the future.' }),
  isRepeatConfirmed: z.boolean().optional().meta({
    description:
      'A reference that is on record already gets a 409 with `fields.reference`, unless this is true.',
  }),
  isOldDateConfirmed,
  buyer: newBuyer.optional().meta({
    description:
      'For this receipt and further ones. A tax invoice of ₹50,000 before tax needs an address and a state.',
  }),
  basedOn,
});
export type NewPayment = z.infer<typeof newPayment>;

export const newRefund = newPayment.omit({ buyer: true }).extend({ reason });
export type NewRefund = z.infer<typeof newRefund>;

export const newReversal = z.strictObject({ reason });

/** What is left out stays as it is. A new fee without a new plan changes the last instalments. */
export const admissionChange = z
  .strictObject({
    ...sale.shape,
    amount: rupees.meta({ description: 'The agreed fee.' }),
    price: rupees.nullable().meta({ description: 'The fee before a discount.' }),
    discountReason: text('The reason', FEE_LIMITS.reason).nullable(),
    instalments: plan,
    buyer: newBuyer
      .nullable()
      .meta({ description: 'Whom further receipts are made out to. Null for the lead.' }),
    basedOn,
  })
  .partial();
export type AdmissionChange = z.infer<typeof admissionChange>;

/** Without instalments, the whole fee is due today. */
export const newAdmission = admissionChange.omit({ basedOn: true }).extend({
  leadId: id,
  amount: rupees.meta({ description: 'The agreed fee.' }),
  admittedOn: day
    .optional()
    .meta({ description: 'The day on which it counts. Today, unless given. Never in the future.' }),
  isOldDateConfirmed,
  payment: newPayment.omit({ basedOn: true, buyer: true }).optional(),
  basedOn: z.strictObject({ admissions: z.int(), withoutFeeId: id.optional() }).optional().meta({
    description:
      'How many active ones the caller last saw, and which had no fee. If either has changed, the answer is 409.',
  }),
});
export type NewAdmission = z.infer<typeof newAdmission>;

export const openingBalance = z.strictObject({
  paid: rupees.meta({ description: 'What was paid and is not in the ledger. It may be 0.' }),
  amount: rupees.optional().meta({ description: 'The agreed fee, if it is not on record.' }),
  instalments: plan.optional(),
  dueOn: day
    .optional()
    .meta({ description: 'Without instalments: when the rest is due. Today, unless given.' }),
  basedOn,
});
export type OpeningBalance = z.infer<typeof openingBalance>;

export const cancellation = z.strictObject({ reason: text('The reason', 200).optional() });

export const duplicateAdmission = z.strictObject({ otherId: id });

export const admissionQuery = z.object({
  leadId: idParams.shape.id.optional(),
  erased: z.stringbool().optional().meta({ description: "For the owner: erased people's admissions." }),
});

/** An entry of the ledger. */
export const payment = z.object({
  id: z.int(),
  admissionId: z.int(),
  kind: paymentKind,
  /** Of its receipt or credit note, if it has one. */
  number: z.string().nullable(),
  amount: z.int(),
  /** What it adds to `paid`, which may be negative. */
  paidChange: z.int(),
  mode: paymentMode.nullable(),
  reference: z.string().nullable(),
  paidOn: z.iso.date(),
  reason: z.string().nullable(),
  takenBy: z.string().nullable(),
  recordedBy: z.string().nullable(),
  reversesId: z.int().nullable(),
  isReversed: z.boolean(),
  createdAt: timestamp,
});
export type Payment = z.infer<typeof payment>;

export const instalment = z.object({ dueOn: z.iso.date(), amount: z.int(), unpaid: z.int() });
export type Instalment = z.infer<typeof instalment>;

export const admission = z.object({
  id: z.int(),
  /** Null once the person is erased. */
  leadId: z.int().nullable(),
  status: z.enum(['active', 'cancelled']),
  interest: z.string().nullable(),
  batchId: z.int().nullable(),
  price: z.int().nullable(),
  discount: z.int(),
  discountReason: z.string().nullable(),
  /** The agreed fee, less refunds. Null for a win whose fee nobody has given. */
  amount: z.int().nullable(),
  /** What the ledger holds, less refunds. */
  paid: z.int(),
  refunded: z.int(),
  /** False until someone gives the opening balance. Until then `balance` is null, and nothing is due. */
  isPaidKnown: z.boolean(),
  balance: z.int().nullable(),
  /** Earliest first. They add up to `amount`. */
  instalments: z.array(instalment),
  /** Oldest first. */
  payments: z.array(payment),
  /** The same lead's earlier admission to the same batch, as after a merge. */
  duplicateOf: z.int().nullable(),
  studentUrl: z.string(),
  buyer: buyer.nullable(),
  admittedAt: timestamp,
  cancelledAt: timestamp.nullable(),
});
export type Admission = z.infer<typeof admission>;
