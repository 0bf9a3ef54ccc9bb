import { z } from 'zod';
import { timestamp } from './common';

export const failedRun = z.object({
  id: z.uuid(),
  /** Which one it is, such as an import's file. */
  subject: z.string().nullable(),
  problem: z.string(),
  failingSince: timestamp,
  /** Null once it is given up: then it runs only when the owner tries it again. */
  nextTryAt: timestamp.nullable(),
});
export type FailedRun = z.infer<typeof failedRun>;

/** The failed runs of one kind of background work. */
export const failedWork = z.object({
  kind: z.string(),
  title: z.string(),
  /** The admin's page that says more, or where the cause is mended. */
  path: z.string().nullable(),
  ifCancelled: z.string(),
  count: z.int(),
  /** The oldest ten. */
  runs: z.array(failedRun),
});
export type FailedWork = z.infer<typeof failedWork>;

/** One failed run, or without `id` all of that kind. */
export const failedWorkChoice = z.object({ kind: z.string().max(100), id: z.uuid().optional() });
export type FailedWorkChoice = z.infer<typeof failedWorkChoice>;
