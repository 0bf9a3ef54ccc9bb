import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HAS_STOPPED_OFFERS } from '../whatsapp/stops';
import { readStops } from './recipients';

/** Of the row of `leads` in hand. */
export const HAS_AGREED = sql<boolean>`exists (select from enquiries where lead_id = leads.id and offers)`;

/** An offer may wait for days. Meanwhile they may take their consent back, or it may prove to be someone else's. */
export async function stillWantsOffers(db: Db, leadId: number): Promise<boolean> {
  const lead = await db
    .selectFrom('leads')
    .select('contacts')
    .where('id', '=', leadId)
    .where(HAS_AGREED, '=', true)
    .where(HAS_STOPPED_OFFERS, '=', false)
    .executeTakeFirst();
  if (!lead) return false;
  const emails = lead.contacts.filter((one) => one.includes('@'));
  return !emails.some(await readStops(db, emails));
}
