import type { Account, PageWeight } from '@parkota/api-contract';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { listSome } from './list-some';

const STARTING_KILOBYTES = 200;
const MOST_PAGES_NAMED = 4;

/** The most compressed script that a public page may need. */
export async function readBudget(db: Db): Promise<{ kilobytes: number }> {
  const row = await db.selectFrom('scriptBudget').select('kilobytes').executeTakeFirst();
  return row ?? { kilobytes: STARTING_KILOBYTES };
}

export function setBudget(db: Db, by: Account, kilobytes: number): Promise<{ kilobytes: number }> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('scriptBudget')
      .values({ kilobytes })
      .onConflict((conflict) => conflict.column('isOnly').doUpdateSet({ kilobytes }))
      .execute();
    await recordAudit(transaction, by, 'changed-script-budget', `${kilobytes} KB`);
    return { kilobytes };
  });
}

export function budgetObjection(weights: PageWeight[], budgetBytes: number): string | undefined {
  const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1024).toLocaleString('en')} KB`;
  const heavy = weights
    .filter(({ bytes }) => bytes > budgetBytes)
    .toSorted((a, b) => b.bytes - a.bytes)
    .map(
      ({ page, bytes, before }) =>
        `${page} at ${kilobytes(bytes)}${before ? ` (now ${kilobytes(before)})` : ''}`,
    );
  if (heavy.length === 0) return undefined;
  return `It is over the site's budget of ${kilobytes(budgetBytes)} of script for a page: ${listSome(heavy, MOST_PAGES_NAMED)}.`;
}
