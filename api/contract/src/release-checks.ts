// What is asked of a release before visitors get it, and may be waived.
import { z } from 'zod';

export const WAIVERS = ['dropFields', 'overBudget', 'failedInBrowser'] as const;
/** A refusal has one in its `fields` for each check that objects. */
export const waiver = z.enum(WAIVERS, `waive takes ${WAIVERS.join(', ')}`);
export type Waiver = z.infer<typeof waiver>;

/** In a query: names with commas between them. */
export const waiverList = z
  .string()
  .transform((names) => names.split(',').filter(Boolean))
  .pipe(z.array(waiver));

/**
 * What an upload is for. A `candidate` is a preview that is meant to go live once a browser has tried it, so it is held to
 * the same checks. Nothing is kept of a `check`.
 */
export const uploadMode = z.enum(['live', 'preview', 'candidate', 'check']);
export type UploadMode = z.infer<typeof uploadMode>;

/** The compressed script that a public page needs, the shell's included, in bytes. */
export const pageWeight = z.object({
  /** A route's path, a kind's pages, or an address that fetched more in a browser. */
  page: z.string(),
  bytes: z.int(),
  /** In the live release, if that has the page. */
  before: z.int().nullable(),
});
export type PageWeight = z.infer<typeof pageWeight>;

export const releaseReview = z.object({
  weights: z.array(pageWeight),
  budgetBytes: z.int(),
  /** Those that were waived, or that a preview need not pass. */
  objections: z.array(z.object({ waiver, message: z.string() })),
});
export type ReleaseReview = z.infer<typeof releaseReview>;

const BUDGET_RANGE = 'The budget is a whole number of KB, from 100 to 10,000';
export const scriptBudget = z.object({
  kilobytes: z.int(BUDGET_RANGE).min(100, BUDGET_RANGE).max(10_000, BUDGET_RANGE),
});

export const MOST_BROWSER_PAGES = 40;
export const MOST_BROWSER_FAULTS = 10;
export const LONGEST_BROWSER_FAULT = 300;
export const browserCheck = z.object({
  faults: z.array(z.string().max(LONGEST_BROWSER_FAULT)).max(MOST_BROWSER_FAULTS),
  /** For each page that was opened, the release's scripts that it fetched by itself. */
  loaded: z
    .array(
      z.object({
        path: z.string().regex(/^\/[!-~]{0,2000}$/),
        scripts: z.array(z.string().max(300)).max(1000),
      }),
    )
    .max(MOST_BROWSER_PAGES)
    .default([]),
});
export type BrowserCheck = z.infer<typeof browserCheck>;
