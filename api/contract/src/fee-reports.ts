import { z } from 'zod';
import { paymentMode } from './admissions';
import { idParams } from './common';
import { dayRange } from './enquiries';
import { sheetFormat } from './spreadsheets';

const idOrNone = z.union([z.literal('none'), idParams.shape.id], 'Give an id, or "none"').optional();

export const dueFilters = z.object({
  assignee: idOrNone.meta({ description: 'Whose the lead is now.' }),
  batch: idOrNone,
  limit: z.coerce.number().int().min(1).max(1000, 'limit must be at most 1,000').default(200),
  cursor: z.string().optional().meta({ description: 'The `next` of the page before.' }),
});
export type DueFilters = z.infer<typeof dueFilters>;

export const dueQuery = dueFilters.extend({
  when: z
    .enum(['overdue', 'week', 'later'], 'when must be overdue, week or later')
    .optional()
    .meta({ description: '`week` is today and the six days after it.' }),
});
export type DueQuery = z.infer<typeof dueQuery>;

const student = z.object({
  admissionId: z.int(),
  leadId: z.int(),
  name: z.string(),
  assignee: z.string().nullable(),
  doNotContact: z.boolean(),
  interest: z.string().nullable(),
  /** What they enquired about, for an admission that names no course. */
  topic: z.string().nullable(),
  batchId: z.int().nullable(),
});
export type Student = z.infer<typeof student>;

/** `amount` is what is unpaid of one instalment, and `balance` of the whole fee. */
const due = student.extend({ dueOn: z.iso.date(), amount: z.int(), balance: z.int() });
export type Due = z.infer<typeof due>;

export const dues = z.object({ items: z.array(due), next: z.string().nullable() });
export type Dues = z.infer<typeof dues>;

export const unknownDues = z.object({
  items: z.array(student.extend({ fee: z.int().nullable() })),
  next: z.string().nullable(),
});
export type UnknownDues = z.infer<typeof unknownDues>;

const dueSums = z.object({ overdue: z.int(), week: z.int(), later: z.int() });
export type DueSums = z.infer<typeof dueSums>;

/** A null id stands for nobody, or for no batch. */
const named = { id: z.int().nullable(), name: z.string().nullable() };
const ofBatch = { ...named, date: z.iso.date().nullable() };

export const dueTotals = dueSums.extend({
  byCounsellor: z.array(dueSums.extend(named)),
  byBatch: z.array(dueSums.extend(ofBatch)),
  /** There are admissions whose payments are unknown. They are in none of these sums. */
  hasUnknown: z.boolean(),
});
export type DueTotals = z.infer<typeof dueTotals>;

const money = z.object({
  collected: z.int().meta({ description: 'Payments, less `reversed`. Refunds are not taken off.' }),
  reversed: z.int().meta({ description: 'Payments that were reversed, on the day of the reversal.' }),
  refunded: z.int().meta({ description: 'Refunds, less those that were reversed.' }),
});
export type Money = z.infer<typeof money>;

export const feeSums = money.extend({
  admissions: z.int(),
  admitted: z.int().meta({ description: 'Fees agreed. A later change of fee counts on its own day.' }),
  cancelled: z.int().meta({ description: 'The fees of admissions that were cancelled.' }),
  openingFees: z.int().meta({ description: 'Fees that were imported without a date. Not in `admitted`.' }),
  openingPaid: z
    .int()
    .meta({ description: 'Opening balances, on the day of their admission. Not in `collected`.' }),
});
export type FeeSums = z.infer<typeof feeSums>;

export const collections = feeSums.extend({
  from: z.iso.date(),
  to: z.iso.date(),
  /** The days on which something happened, latest first. */
  byDay: z.array(feeSums.extend({ day: z.iso.date() })),
  /** By who made the admission. */
  byCounsellor: z.array(feeSums.extend(named)),
  /** By the batch that the student is in now. */
  byBatch: z.array(feeSums.extend(ofBatch)),
  byMode: z.array(money.extend({ mode: paymentMode })),
  /** By who handled it, for the last 31 days of the period, latest first. */
  cash: z.array(money.extend({ day: z.iso.date(), name: z.string().nullable() })),
});
export type Collections = z.infer<typeof collections>;

export const ledgerQuery = dayRange.extend({ format: sheetFormat.default('csv') });
