import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';

/** Works out again what a lead takes from its enquiries, once they are no longer the same ones. */
export async function summariseLead(transaction: Db, ids: number | number[]): Promise<void> {
  await sql`
    update leads set (topic, source, created_at, last_enquiry_at, search) = (
      select
        (array_agg(topic order by created_at desc, serial desc) filter (where topic is not null))[1],
        (array_agg(source order by created_at, serial))[1],
        min(created_at),
        max(created_at),
        concat_ws(
          ' ', search_text(leads.name, leads.email, leads.phone), string_agg(distinct search_text(name, email, phone), ' '),
          array_to_string(leads.contacts, ' ')
        )
      from enquiries where lead_id = leads.id
    )
    where id = any(${[ids].flat()}::int[])
  `.execute(transaction);
}
