import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HAS_STOPPED_OFFERS } from '../whatsapp/stops';
import { readStops } from './recipients';

/** Of the row of `leads` in hand. */
export const HAS_AGREED = sql<boolean>`exists (select from enquiries where lead_id = leads.id and offers)`;

/** They have unsubscribed, or said stop on WhatsApp. */
export async function hasSaidStop(db: Db, leadId: number): Promise<boolean> {
  const lead = await db
    .selectFrom('leads')
    .select(['contacts', HAS_STOPPED_OFFERS.as('hasStoppedOffers')])
    .where('id', '=', leadId)
    .executeTakeFirst();
  if (!lead || lead.hasStoppedOffers) return true;
  const emails = lead.contacts.filter((one) => one.includes('@'));
  return emails.some(await readStops(db, emails));
}

/** An offer may wait for days. Meanwhile they may take their consent back, or it may prove to be someone else's. */
export async function stillWantsOffers(db: Db, leadId: number): Promise<boolean> {
  const agreed = db.selectFrom('leads').select('id').where('id', '=', leadId).where(HAS_AGREED, '=', true);
  return Boolean(await agreed.executeTakeFirst()) && !(await hasSaidStop(db, leadId));
}
