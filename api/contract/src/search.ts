import { z } from 'zod';
import { text, timestamp } from './common';
import { ITEM_LIMITS } from './rules/publishing';

export const searchQuery = z.object({ q: text('The search', ITEM_LIMITS.search).default('') });

export const searchAnswer = z.object({
  items: z
    .array(
      z.object({
        label: z.string().meta({ description: 'What it is, such as Course or Blog post.' }),
        title: z.string(),
        path: z.string(),
        summary: z.string(),
        publishAt: timestamp.nullable(),
      }),
    )
    .meta({ description: 'The best 30, best first.' }),
  corrected: z.string().nullable().meta({ description: 'What was searched for, if `q` had a typing error.' }),
});
export type SearchAnswer = z.infer<typeof searchAnswer>;
