// What Results groups enquiries by. The inbox filters by the same expressions, so a count opens just its leads.
import { sql } from 'kysely';

export const CAMPAIGN = sql<string | null>`lower(enquiries.utm ->> 'campaign')`;

/** The path of the page whose form was sent. */
export const PAGE = sql<string | null>`split_part(enquiries.page, '?', 1)`;

/** Each topic of an enquiry without interests, such as a walk-in, that spells the interest of another. */
const SLUGS_BY_TOPIC = sql`(
  select jsonb_object_agg(topic, slug)
  from (select distinct topic from enquiries where interests = '{}' and topic is not null) topics,
    trim(both '-' from regexp_replace(lower(topic), '[^a-z0-9]+', '-', 'g')) slug
  where slug in (select unnest(interests) from (select distinct interests from enquiries where spam_reason is null) lists)
)`;

/** What an enquiry is about: the slugs of courses and services, or an internship or event by name, or one null. */
export const SUBJECTS = sql<(string | null)[]>`(case
  when enquiries.interests <> '{}' then enquiries.interests
  when enquiries.form = 'internship' then array[concat_ws(': ', 'Internship', enquiries.topic)]
  when enquiries.form in ('event', 'awareness') then array[concat_ws(': ', 'Event', enquiries.topic)]
  when enquiries.topic is null then '{null}'
  else array[${SLUGS_BY_TOPIC} ->> enquiries.topic]
end)`;
