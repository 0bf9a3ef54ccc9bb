import { z } from 'zod';

export const assignee = z.object({ id: z.int(), username: z.string(), isAway: z.boolean() });
export type Assignee = z.infer<typeof assignee>;

/** What recent enquiries hold, commonest first. */
export const filterChoices = z.object({
  forms: z.array(z.string()),
  topics: z.array(z.string()),
  sources: z.array(z.string()),
  campaigns: z.array(z.string()),
  batches: z.array(z.string()),
});
export type FilterChoices = z.infer<typeof filterChoices>;
