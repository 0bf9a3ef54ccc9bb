import { z } from 'zod';
import { requiredText } from './common';

/** The first questions of "Before you launch". */
export const company = z.object({
  isAnswered: z.boolean(),
  offerings: z.array(
    z.object({
      name: z.string(),
      pages: z.array(
        z.object({
          id: z.string(),
          title: z.string(),
          isShown: z.boolean(),
          isForSale: z.boolean().meta({ description: 'A course or service, and not a page about them all.' }),
        }),
      ),
    }),
  ),
});
export type Company = z.infer<typeof company>;

const ids = z.array(z.string().max(200)).max(5000).default([]);

export const companyAnswers = z.strictObject({ name: requiredText('Name', 60), hide: ids, show: ids });
export type CompanyAnswers = z.infer<typeof companyAnswers>;
