import type { Outcome } from '@parkota/api-contract';
import { sql, type RawBuilder } from 'kysely';
import { endOfDay, SITE_TIME_ZONE, startOfDay } from '../../content/site/site-days';
import { CAMPAIGN, PAGE, SUBJECTS } from '../../leads/dimensions';
import type { Db } from '../../platform/db/schema';
import { isSentIn, stepsOf, type Days, type Period } from './period';
import { runReport } from './run-report';
import { COUNTED_SINCE } from './read-traffic';

export type Grouping = 'total' | 'step' | 'interest' | 'campaign' | 'source' | 'page';

interface Group {
  grouping: Grouping;
  name: string | null;
}

export interface EnquiryCount extends Group, Pick<Outcome, 'enquiries' | 'leads'> {
  /** The leads that may be set against visitors: from a form of the site, since visitors have been counted. */
  visiting: number;
}

export type WinCount = Pick<Outcome, 'won' | 'revenue' | 'collected'> &
  (Group | { grouping: 'person'; name: string | null });

/** The place of an enquiry's step in `stepsOf`, from 1. */
function stepIn(period: Period, time: RawBuilder<unknown>): RawBuilder<number> {
  const starts = sql`array(select unnest(${stepsOf(period)}::timestamp[]) at time zone ${SITE_TIME_ZONE})`;
  return sql`width_bucket(${time}, ${starts})`;
}

const IS_VISITING = sql`enquiries.channel = 'form' and enquiries.created_at >= ${startOfDay(COUNTED_SINCE)}`;

/**
 * Counting distinct leads would sort them all, for each grouping. Most sent one enquiry, so only the others are told
 * apart, by `returning_id`, and the rest are simply added up.
 */
function countBy(grouping: Grouping, name: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    select ${sql.lit(grouping)} as grouping, name::text, sum(sent)::int as enquiries,
      sum(case when returning_id is null then sent else 1 end)::int as leads,
      sum(case when returning_id is null then visiting else least(visiting, 1) end)::int as visiting
    from (
      select ${name} as name, returning_id, count(*) as sent, count(*) filter (where is_visiting) as visiting
      from sent group by 1, 2
    ) parts group by name`;
}

function count(
  db: Db,
  days: Days,
  columns: RawBuilder<unknown>,
  groupings: RawBuilder<unknown>[],
): Promise<EnquiryCount[]> {
  return runReport(
    db,
    sql<EnquiryCount>`
      with sent as materialized (
        select returners.lead_id as returning_id, ${IS_VISITING} as is_visiting, ${columns}
        from enquiries left join (
          select lead_id from enquiries where ${isSentIn(days)} group by 1 having count(*) > 1
        ) returners on returners.lead_id = enquiries.lead_id
        where ${isSentIn(days)}
      )
      ${sql.join([countBy('total', sql`null::text`), ...groupings], sql` union all `)}`,
  );
}

export const countTotal = (db: Db, days: Days): Promise<EnquiryCount[]> => count(db, days, sql`1`, []);

export function countEnquiries(db: Db, period: Period): Promise<EnquiryCount[]> {
  const columns = sql`${stepIn(period, sql`enquiries.created_at`)} as step, ${SUBJECTS} as subjects, ${CAMPAIGN} as campaign, source, ${PAGE} as page`;
  return count(db, period, columns, [
    countBy('interest', sql`unnest(subjects)`),
    ...(['step', 'campaign', 'source', 'page'] as const).map((name) => countBy(name, sql.ref(name))),
  ]);
}

/**
 * The admissions whose credit is with an enquiry of the period. One that is not cancelled `is_won`, and that is the one
 * definition of "won". A cancelled one is here while it holds money. That of someone who was erased has no `lead_id`.
 */
export function admissionsOf({ personId, ...days }: Days): RawBuilder<unknown> {
  const counts = sql`(cancelled_at is null or paid > 0) ${personId ? sql`and earner_id = ${personId}` : sql``}`;
  return sql`(
    select admissions.lead_id, admissions.lead_id as buyer, cancelled_at is null as is_won, amount, paid, earner_id, enquiries.created_at as enquired_at,
      ${CAMPAIGN} as campaign, source, ${PAGE} as page, coalesce(interest, ${SUBJECTS}[1]) as interest
    from admissions join enquiries on enquiries.id = enquiry_id where ${counts} and ${isSentIn(days)}
    union all
    select null, person, cancelled_at is null, amount, paid, earner_id, enquired_at, campaign, source, page, coalesce(interest, subject)
    from admissions join erased_credits on admission_id = admissions.id
    where ${counts} and lead_id is null and enquired_at >= ${startOfDay(days.from)} and enquired_at < ${endOfDay(days.to)}
  ) credited`;
}

const WIN_GROUPINGS = ['step', 'interest', 'campaign', 'source', 'page', 'person', 'total'];

export function countWins(db: Db, period: Period, names = WIN_GROUPINGS): Promise<WinCount[]> {
  const groupings = names.map(
    (name) => sql`
      select ${sql.lit(name)} as grouping, name::text, count(*) filter (where is_won) as won,
        coalesce(sum(amount), 0)::bigint as revenue, sum(paid)::bigint as collected
      from (
        select ${sql.ref(name)} as name, bool_or(is_won) as is_won, sum(amount) filter (where is_won) as amount, sum(paid) as paid
        from sold group by 1, buyer
      ) people group by name`,
  );
  return runReport(
    db,
    sql<WinCount>`
      with sold as materialized (
        select credited.*, null::text as total, ${stepIn(period, sql`enquired_at`)} as step, earner_id as person from ${admissionsOf(period)}
      )
      ${sql.join(groupings, sql` union all `)}`,
  );
}
