import { leadStatus, type Breakdown, type Results } from '@parkota/api-contract';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../platform/db/schema';
import { matchingEnquiries } from '../leads/inbox/matching';
import { SITE_TIME_ZONE } from '../content/site/site-days';
import { readFirstContact } from './first-contact';
import type { Period } from './period';

const MOST_ROWS = 50;

/** A win counts for the enquiries before it, and not for one that reopened the lead afterwards. */
const IS_WON = sql`leads.status = 'won' or leads.won_at > enquiries.created_at`;
const LEADS = sql<number>`count(distinct leads.id)`.as('leads');
const OUTCOME = [
  sql<number>`count(*)`.as('enquiries'),
  LEADS,
  sql<number>`count(distinct leads.id) filter (where ${IS_WON})`.as('won'),
] as const;

const TOPIC_SLUG = sql`trim(both '-' from regexp_replace(lower(enquiries.topic), '[^a-z0-9]+', '-', 'g'))`;

/** An enquiry without interests, such as a walk-in, counts under its topic when that spells another's interest. */
async function interestOf(db: Db): Promise<RawBuilder<string | null>> {
  const { rows } = await sql<{ slug: string }>`
    select distinct unnest(interests) as slug from enquiries where lead_id is not null
  `.execute(db);
  const slugs = rows.map(({ slug }) => slug);
  const ofTopic = sql`case when ${TOPIC_SLUG} = any(${slugs}::text[]) then ${TOPIC_SLUG} end`;
  return sql`unnest(coalesce(nullif(interests, '{}'), array[${ofTopic}]))`;
}

/** The first day of each step. The first step begins with the period, so it may be shorter than the others. */
async function stepsOf(db: Db, { from, to, step }: Period): Promise<string[]> {
  const { rows } = await sql<{ day: string }>`
    select greatest(start::date, ${from}::date) as day
    from generate_series(date_trunc(${step}, ${from}::date::timestamp), ${to}::date::timestamp, ${`1 ${step}`}::interval) start
  `.execute(db);
  return rows.map(({ day }) => day);
}

export async function readResults(db: Db, period: Period): Promise<Results> {
  const { from, to, step } = period;
  const sent = matchingEnquiries(db, { from, to }).innerJoin('leads', 'leads.id', 'enquiries.leadId');

  function countBy(name: RawBuilder<string | null>): Promise<Breakdown> {
    return sent
      .select([name.as('name'), ...OUTCOME])
      .groupBy(sql`1`)
      .orderBy(sql`2 desc, 1`)
      .limit(MOST_ROWS)
      .execute();
  }

  const start = sql`date_trunc(${step}, enquiries.created_at at time zone ${SITE_TIME_ZONE})::date`;
  const steps = await sent
    .select([sql<string>`greatest(${start}, ${from}::date)`.as('day'), ...OUTCOME])
    .groupBy('day')
    .execute();
  const statuses = await sent.select(['status', LEADS]).groupBy('status').execute();

  return {
    ...period,
    total: await sent.select(OUTCOME).executeTakeFirstOrThrow(),
    overTime: (await stepsOf(db, period)).map(
      (day) => steps.find((row) => row.day === day) ?? { day, enquiries: 0, leads: 0, won: 0 },
    ),
    byInterest: await countBy(await interestOf(db)),
    byCampaign: await countBy(sql`lower(utm ->> 'campaign')`),
    bySource: await countBy(sql`enquiries.source`),
    byStatus: leadStatus.options.map(
      (status) => statuses.find((row) => row.status === status) ?? { status, leads: 0 },
    ),
    lostReasons: await sent
      .select([sql<string>`min(lost_reason)`.as('reason'), LEADS])
      .where('lostReason', 'is not', null)
      .groupBy(sql`lower(lost_reason)`)
      .orderBy(sql`2 desc, 1`)
      .limit(MOST_ROWS)
      .execute(),
    firstContact: await readFirstContact(db, period),
  };
}
