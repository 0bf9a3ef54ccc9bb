import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';

export async function completeHistory(transaction: Db, leadIds: number[]): Promise<void> {
  await sql`select complete_history(leads) from leads where id = any(${leadIds}::int[])`.execute(transaction);
}

/** Ties each event of these leads to the enquiry that was the latest at its time, before the leads are dissolved. */
export async function pinHistory(transaction: Db, leadIds: number[]): Promise<void> {
  await completeHistory(transaction, leadIds);
  await sql`
    update lead_events set enquiry_id = (
      select id from enquiries where enquiries.lead_id = lead_events.lead_id
      order by case when enquiries.created_at <= lead_events.created_at then enquiries.created_at end desc nulls last, serial
      limit 1
    )
    where lead_id = any(${leadIds}::int[]) and enquiry_id is null
  `.execute(transaction);
}
