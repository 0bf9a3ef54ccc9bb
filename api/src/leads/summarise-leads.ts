import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';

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
    ), search = (
      select string_agg(words, ' ' order by place, words) from (
        select rtrim(words) as words, min(place) as place from (
          select search_text(leads.name, leads.email, leads.phone), 0
          union all select search_text(name, email, phone), 1 from enquiries where lead_id = leads.id
          union all select search_text(name, email, phone), 1 from leads merged where merged_into = leads.id
          union all select one, 2 from unnest(contacts) one where one is distinct from phone and one is distinct from lower(email)
        ) given (words, place) group by 1
      ) distinct_words
    )
    where id = any(${ids}::int[])
  `.execute(transaction);
}
