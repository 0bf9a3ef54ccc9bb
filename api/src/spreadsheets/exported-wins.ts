// An export's "Wins" cell. A batch is named by its day, because another site has other ids.
import { z } from 'zod';

const exportedWins = z
  .array(
    z.object({
      amount: z.int().min(0).max(2_147_483_647).nullable(),
      course: z.string().max(80).nullable(),
      batch: z.iso.date().nullable(),
      wonAt: z.iso.datetime().refine((time) => time >= '1900'),
      /** The username of whoever earned it. */
      by: z.string().nullable(),
      /** The enquiry that has the credit. */
      enquiry: z.uuid().nullable(),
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
