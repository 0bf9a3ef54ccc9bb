import { z } from 'zod';

export const wordpressQuery = z.object({
  dryRun: z
    .stringbool('dryRun must be true or false')
    .default(false)
    .meta({ description: 'Stores nothing.' }),
});

const remark = z.object({ title: z.string(), message: z.string() });

export const wordpressReport = z.object({
  added: z.int().meta({ description: 'Posts and pages.' }),
  skipped: z.int().meta({ description: 'Those that an earlier import has added.' }),
  rejected: z.array(remark).meta({ description: 'What is left out, and why.' }),
  items: z
    .array(
      z.object({
        title: z.string(),
        type: z.enum(['post', 'page']),
        status: z.enum(['published', 'scheduled', 'draft']),
        path: z.string(),
      }),
    )
    .meta({ description: 'What is added.' }),
  completed: z
    .int()
    .meta({ description: 'Posts of an earlier import that now get files which they lacked.' }),
  redirects: z.int(),
  files: z.int().meta({ description: 'Pictures and PDFs that are taken from the ZIP.' }),
  missing: z.array(z.string()).meta({ description: 'The addresses of those that it does not have.' }),
  tooLarge: z
    .array(z.object({ address: z.string(), message: z.string() }))
    .meta({ description: 'Those that it has, but that are over a limit.' }),
  notes: z.array(remark).meta({ description: 'What is added, but not quite as it was.' }),
});
export type WordpressReport = z.infer<typeof wordpressReport>;

export const wordpressProgress = z.object({
  step: z.enum(['none', 'reading', 'storing']),
  done: z.int(),
  total: z.int(),
});
export type WordpressProgress = z.infer<typeof wordpressProgress>;
