import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';

/** Works out again the company of leads and what they are found by. It is enough after a change that leaves the enquiries alone. */
export async function summariseSearch(transaction: Db, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  // Locked first, so that the next statement sees an enquiry or a note that has just been committed.
  await sql`select from leads where id = any(${ids}::int[]) order by id for no key update`.execute(
    transaction,
  );
  await sql`select summarise_search(${ids}::int[])`.execute(transaction);
}

/** Works out again what follows from a lead's details, its enquiries and its merges, once those have changed. */
export async function summariseLeads(transaction: Db, ids: number[]): Promise<void> {
  await sql`
    update leads set contacts = array(
      select one from unnest(contacts || given) with ordinality known (one, place)
      where one = any(given) and one <> all(removed_contacts) group by one order by min(place)
    )
    from (
      select id, without_fillers(array[phone, lower(email)] || added_contacts)
        || array(select unnest(contacts_of(enquiries)) from enquiries where lead_id = own.id and merged_from is null order by serial)
        || array(select unnest(contacts) from leads where merged_into = own.id order by merged_at) as given
      from leads own where id = any(${ids}::int[])
    ) sources where sources.id = leads.id
  `.execute(transaction);
  await sql`
    update leads set (topic, source, created_at, last_enquiry_at) = (
      select (array_agg(topic order by created_at desc, serial desc) filter (where topic is not null))[1],
        (array_agg(source order by created_at, serial))[1], min(created_at), max(created_at)
      from enquiries where lead_id = leads.id
    )
    where id = any(${ids}::int[])
  `.execute(transaction);
  await summariseSearch(transaction, ids);
}
