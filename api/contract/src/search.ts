import { z } from 'zod';
import { text, timestamp } from './common';
import { languageQuery } from './languages';
import { ITEM_LIMITS } from './rules/publishing';

/** Marks an answer that will change although the content does not, so that a shell keeps no copy of it. */
export const CATCHING_UP_HEADER = 'x-catching-up';

export const searchQuery = languageQuery.extend({ q: text('The search', ITEM_LIMITS.search).default('') });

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
  isPartial: z.boolean().meta({ description: 'The best result has only some of the words.' }),
  isIndexing: z.boolean().meta({ description: 'The latest changes to the site may not be found yet.' }),
});
export type SearchAnswer = z.infer<typeof searchAnswer>;
