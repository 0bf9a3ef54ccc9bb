import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Receipt } from './tables';

const SERIES: Record<Receipt['kind'], string> = { receipt: 'R', 'credit-note': 'CN' };

/**
 * Such as R/26-27/0042. The next caller waits until this transaction ends, and one that is rolled back has used no
 * number. So there are no gaps and no repeats.
 */
export async function takeNumber(
  transaction: Db,
  kind: Receipt['kind'],
  day: string,
): Promise<Pick<Receipt, 'financialYear' | 'serial' | 'number'>> {
  const financialYear = Number(day.slice(0, 4)) - (day.slice(5) < '04' ? 1 : 0);
  await sql`select pg_advisory_xact_lock(hashtext('receipt-numbers'))`.execute(transaction);
  const { serial } = await transaction
    .selectFrom('receipts')
    .select(sql<number>`coalesce(max(serial), 0) + 1`.as('serial'))
    .where('kind', '=', kind)
    .where('financialYear', '=', financialYear)
    .executeTakeFirstOrThrow();
  const years = [financialYear, financialYear + 1].map((year) => String(year).slice(2)).join('-');
  return { financialYear, serial, number: `${SERIES[kind]}/${years}/${String(serial).padStart(4, '0')}` };
}
