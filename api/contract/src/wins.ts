import { z } from 'zod';
import { idParams, rupees, timestamp } from './common';
import { slug } from './enquiries';

/** What a win sold. What is left out stays as it is, and a batch brings its course. */
export const sale = z
  .strictObject({
    amount: rupees.nullable(),
    interest: slug.nullable(),
    batchId: z.int('Choose a batch').min(1).max(2_147_483_647).nullable(),
  })
  .partial();
export type Sale = z.infer<typeof sale>;

/** An admission that is not cancelled. */
export const win = z.object({
  id: z.int(),
  /** The enquiry that has the credit: the one that began the lead, or last reopened it before the win. */
  enquiryId: z.uuid().nullable(),
  amount: z.int().nullable(),
  interest: z.string().nullable(),
  batchId: z.int().nullable(),
  wonAt: timestamp,
});
export type Win = z.infer<typeof win>;

export const winParams = idParams.extend({ winId: z.coerce.number().int().min(0) });

/** A batch, with what its wins come to. */
export const batchIntake = z.object({
  id: z.int(),
  course: z.string(),
  interest: z.string(),
  date: z.iso.date(),
  capacity: z.int().nullable(),
  sample: z.boolean(),
  taken: z.int(),
  revenue: z.int(),
});
export type BatchIntake = z.infer<typeof batchIntake>;
