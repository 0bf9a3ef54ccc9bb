import { z } from 'zod';
import { timestamp } from './common';
import { type MEASURES, SHARE_RULE } from './rules/trials';

/** The percentage of visitors who get a staged release. */
export const trialShare = z.int(SHARE_RULE).min(1, SHARE_RULE).max(99, SHARE_RULE);

/** The trial that is running. Each change of its share gives it a new `id`, and a side drawn since `firstId` still holds. */
export const runningTrial = z.object({
  id: z.int(),
  firstId: z.int(),
  section: z.string(),
  version: z.string(),
  share: z.int(),
});
export type RunningTrial = z.infer<typeof runningTrial>;

export const figures = z.object({
  /** Those who saw a page of the release, each once a day. */
  visitors: z.int(),
  /** How many of them then sent a form on that day, on any page. */
  enquiries: z.int(),
  /** The 75th percentiles: largest paint and input delay in milliseconds, and layout shift. Null until a browser has reported. */
  vitals: z.object({ lcp: z.number().nullable(), inp: z.number().nullable(), cls: z.number().nullable() }),
  errors: z.object({ server: z.int(), browser: z.int() }),
});
export type Figures = z.infer<typeof figures>;

export type Measure = (typeof MEASURES)[number];

/** `other-days` is for releases that were not served side by side. */
export const verdict = z.enum(['better', 'worse', 'unclear', 'too-few', 'other-days']);
export type Verdict = z.infer<typeof verdict>;

/** A release beside the one before it. After a trial, both sets of figures are of that trial alone. */
export const comparison = z.object({
  against: z.string(),
  trial: z
    .object({ share: z.int(), by: z.string(), startedAt: timestamp, endedAt: timestamp.nullable() })
    .nullable(),
  own: figures,
  before: figures,
  verdicts: z.object({ lcp: verdict, inp: verdict, cls: verdict, enquiries: verdict }),
  /** The new side of the trial has far fewer visitors than its share. */
  lacksVisitors: z.boolean(),
  /** The verdicts, in a sentence or two. */
  summary: z.string(),
});
export type Comparison = z.infer<typeof comparison>;
