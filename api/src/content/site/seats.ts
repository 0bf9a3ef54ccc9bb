import type { Db } from '../../platform/db/schema';

/** How many seats are taken, by batch: one for each admission that is not cancelled. */
export async function countSeats(db: Db): Promise<Map<number | null, number>> {
  const seats = await db
    .selectFrom('admissions')
    .select((eb) => ['batchId', eb.fn.countAll<number>().as('taken')])
    .where('batchId', 'is not', null)
    .where('cancelledAt', 'is', null)
    .groupBy('batchId')
    .execute();
  return new Map(seats.map(({ batchId, taken }) => [batchId, taken]));
}
