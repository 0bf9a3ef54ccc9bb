import { z } from 'zod';

const instalments = z.array(z.object({ afterDays: z.int(), amount: z.int() }));

export const price = z.object({ amount: z.int(), instalments: instalments.default([]) }).meta({
  description:
    'Whole rupees, tax included. The instalments add up to it, and their days count from the admission.',
});
export type Price = z.infer<typeof price>;

/** A course's own price has no `batchId`. A batch is listed only where it has a price of its own. */
export const priceList = z.object({
  items: z.array(
    z.object({ interest: z.string(), batchId: z.int().nullable(), amount: z.int(), instalments }),
  ),
});
export type PriceList = z.infer<typeof priceList>;
