import type { BatchIntake, Win } from '@parkota/api-contract';
import { sql } from 'kysely';
import { readLists } from '../../content/site/lists';
import type { Db } from '../../platform/db/schema';

/** Newest first. */
export async function readWins(db: Db, leadId: number): Promise<Win[]> {
  const wins = await db
    .selectFrom('wins')
    .select(['id', 'enquiryId', 'amount', 'interest', 'batchId', 'wonAt'])
    .where('leadId', '=', leadId)
    .orderBy('wonAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return wins.map((win) => ({ ...win, wonAt: win.wonAt.toISOString() }));
}

/** Every batch, by date, with the seats that wins have taken. With `earnerId`, the rupees are only that person's. */
export async function listBatches(db: Db, earnerId?: number): Promise<BatchIntake[]> {
  const sold = await db
    .selectFrom('leadEvents')
    .select([
      'batchId',
      sql<number>`count(*)`.as('taken'),
      sql<
        number | null
      >`sum(amount) filter (where ${earnerId ? sql`earner_id = ${earnerId}` : sql`true`})`.as('revenue'),
    ])
    .where('batchId', 'is not', null)
    .groupBy('batchId')
    .execute();
  return (await readLists(db)).batches.map(({ id, course, interest, date, capacity }) => {
    const its = sold.find(({ batchId }) => batchId === id);
    return { id, course, interest, date, capacity, taken: its?.taken ?? 0, revenue: its?.revenue ?? 0 };
  });
}
