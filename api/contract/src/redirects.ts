import { z } from 'zod';
import { timestamp } from './common';

export const redirectList = z.object({
  list: z
    .string('Paste the list')
    .meta({ description: 'A line for each: the old address, then the new one.' }),
});

export const redirectListReport = z.object({
  added: z.int(),
  skipped: z.int().meta({ description: 'Those that were there already.' }),
  rejected: z.array(z.object({ line: z.int(), text: z.string(), message: z.string() })),
});
export type RedirectListReport = z.infer<typeof redirectListReport>;

export const missingAddress = z.object({ id: z.int(), path: z.string(), count: z.int(), lastAt: timestamp });
export type MissingAddress = z.infer<typeof missingAddress>;

/** What a shell has counted since it last told. */
export const missedAddresses = z
  .array(z.object({ path: z.string().regex(/^\/[!-~]{0,299}$/), count: z.int().min(1).max(100_000) }))
  .max(200);
