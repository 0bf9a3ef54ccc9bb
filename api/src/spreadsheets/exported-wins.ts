// An export's "Wins" cell. A batch is named by its day, because another site has other ids.
import { FEE_LIMITS } from '@parkota/api-contract/rules/fees';
import { z } from 'zod';

const exportedWins = z
  .array(
    z
      .object({
        amount: z.int().min(0).max(2_147_483_647).nullable(),
        course: z.string().max(80).nullable(),
        batch: z.iso.date().nullable(),
        wonAt: z.iso.datetime().refine((time) => time >= '1900'),
        /** The username of whoever earned it. */
        by: z.string().nullable(),
        /** The enquiry that has the credit. */
        enquiry: z.uuid().nullable(),
        /** It was imported without a date, so `wonAt` is only the time of that import. */
        isUndated: z.boolean().optional(),
        /** Left out while it is unknown. It becomes an opening balance, since the receipts stay where they were issued. */
        paid: z.int().min(0).optional(),
        instalments: z
          .array(z.object({ dueOn: z.iso.date().regex(/^(?:19|20)/), amount: z.int().min(1) }))
          .max(FEE_LIMITS.instalments)
          .optional(),
      })
      .refine(({ amount, paid, instalments = [] }) => {
        const planned = instalments.reduce((sum, instalment) => sum + instalment.amount, 0);
        return paid === undefined || (planned === amount && paid <= planned);
      }),
  )
  .max(100);
export type ExportedWin = z.infer<typeof exportedWins>[number];

export function readWins(json: string): ExportedWin[] | undefined {
  try {
    return exportedWins.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
