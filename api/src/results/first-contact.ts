import type { Results } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';
import { endOfDay, startOfDay } from '../content/site/site-days';
import type { Period } from './period';

const BAND_LIMITS = [15, 60, 4 * 60, 24 * 60, 3 * 24 * 60];

export async function readFirstContact(db: Db, { from, to }: Period): Promise<Results['firstContact']> {
  const minutes = sql<number>`extract(epoch from first_contact_at - created_at)::float / 60`;
  const leads = db
    .selectFrom('leads')
    .where('createdAt', '>=', startOfDay(from))
    .where('createdAt', '<', endOfDay(to))
    // A lead that was added by hand is contacted in the moment that it is made.
    .whereRef('firstContactAt', 'is distinct from', 'createdAt')
    // One that was imported as contacted, qualified or won is not waiting, and nobody knows for how long it did.
    .where((eb) => eb('firstContactAt', 'is not', null).or('status', 'in', ['new', 'lost']));

  const { medianMinutes } = await leads
    .select(sql<number | null>`percentile_cont(0.5) within group (order by ${minutes})`.as('medianMinutes'))
    .executeTakeFirstOrThrow();
  const counted = await leads
    .select(sql<number | null>`width_bucket(${minutes}, ${BAND_LIMITS}::float[])`.as('band'))
    .select((eb) => eb.fn.countAll<number>().as('leads'))
    .groupBy('band')
    .execute();
  const leadsIn = (band: number | null): number => counted.find((row) => row.band === band)?.leads ?? 0;

  return {
    medianMinutes,
    bands: [...BAND_LIMITS, null].map((withinMinutes, band) => ({ withinMinutes, leads: leadsIn(band) })),
    notContacted: leadsIn(null),
  };
}
