import { z } from 'zod';
import { timestamp } from './common';
import { newRedirect, redirect } from './documents';

export const redirectRequest = newRedirect.extend({
  replacesDraft: z
    .boolean('replacesDraft must be true or false')
    .optional()
    .meta({ description: 'An unpublished page of your own that has the old address goes to the bin.' }),
});
export type RedirectRequest = z.infer<typeof redirectRequest>;

export const listedRedirect = redirect.extend({
  problem: z.string().optional().meta({ description: 'Why it leads to no page now.' }),
});
export type ListedRedirect = z.infer<typeof listedRedirect>;

/** A page that is not published, and whose address visitors ask for. */
export const waitingPage = z.object({
  id: z.string(),
  title: z.string(),
  path: z.string(),
  version: z.int(),
});
export type WaitingPage = z.infer<typeof waitingPage>;

export const redirectList = z.object({
  list: z
    .string('Paste the list')
    .meta({ description: 'A line for each: the old address, then the new one.' }),
});

export const redirectListReport = z.object({
  added: z.int(),
  skipped: z.int().meta({ description: 'Those that were there already.' }),
  madePermanent: z
    .array(z.string())
    .meta({ description: 'The old addresses that the list had as temporary.' }),
  rejected: z.array(z.object({ line: z.int(), text: z.string(), message: z.string() })),
});
export type RedirectListReport = z.infer<typeof redirectListReport>;

export const missingAddress = z.object({
  id: z.int(),
  path: z.string(),
  count: z.int(),
  lastAt: timestamp,
  draft: waitingPage.optional(),
});
export type MissingAddress = z.infer<typeof missingAddress>;

/** What a shell has counted since it last told. */
export const missedAddresses = z
  .array(z.object({ path: z.string().regex(/^\/[!-~]{0,299}$/), count: z.int().min(1).max(100_000) }))
  .max(200);
