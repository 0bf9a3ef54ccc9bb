import { leadStatus, type LeadStatus, type Results } from '@parkota/api-contract';
import { CATALOGUE_VIEW } from '@parkota/api-contract/rules/enquiry';
import { sql } from 'kysely';
import { startOfDay } from '../../content/site/site-days';
import { IS_CONTACT } from '../../messages/to-leads/messages';
import type { Db } from '../../platform/db/schema';
import { admissionsOf } from './count-enquiries';
import { isSentIn, type Days } from './period';
import { runReport } from './run-report';

const BAND_LIMITS = [5, 15, 60, 4 * 60, 24 * 60, 3 * 24 * 60];
const NOT_CONTACTED = -1;
const MOST_REASONS = 50;

/** Leads that are alike in all that the report asks of them. */
export interface LeadGroup {
  personId: number | null;
  /** Null for a lead that is Won through an enquiry of another period. */
  status: LeadStatus | null;
  reason: string | null;
  /** The band of its wait for a first contact. Null when that says nothing of the desk. */
  band: number | null;
  leads: number;
  enquiries: number;
  contacted: number;
  late: number;
}

export interface LeadCounts {
  groups: LeadGroup[];
  medians: { personId: number | null; isOfAll: boolean; minutes: number | null }[];
}

/** Someone who comes back was contacted before, but that does not answer this enquiry. */
const IS_CONTACTED = sql`case
  when won.lead_id is not null or status in ('contacted', 'qualified', 'won') or first_contact_at >= first_at then true
  when first_contact_at is null then false
  else exists (
    select from lead_history where lead_id = leads.id and created_at >= first_at
      and (${IS_CONTACT} or (kind = 'status' and value in ('contacted', 'qualified', 'won')))
  )
end`;

/** Someone who has only viewed the catalogue waits for nothing. Their wait begins with their first question. */
const ASKED_AT = sql`case when has_viewed then (
  select min(created_at) from enquiries where lead_id = leads.id and form <> ${CATALOGUE_VIEW}
) else leads.created_at end`;

export async function countLeads(db: Db, days: Days): Promise<LeadCounts> {
  // A lead that was added by hand is contacted in the moment that it is made. One that was imported as contacted,
  // qualified or won is not waiting, and nobody knows for how long it did.
  const isTimed = sql`leads.created_at >= ${startOfDay(days.from)} and first_contact_at is distinct from leads.created_at
    and (not has_viewed or ${ASKED_AT} <= coalesce(first_contact_at, 'infinity')) is true
    and (first_contact_at is not null or status in ('new', 'lost'))`;
  const [counts] = await runReport(
    db,
    sql<LeadCounts>`
      with people as materialized (
        select assignee_id, sent.enquiries, ${IS_CONTACTED} as is_contacted, late_at >= first_at as is_late,
          case when won.lead_id is null then nullif(status, 'won') else 'won' end as status,
          case when won.lead_id is null then lost_reason end as reason,
          ${isTimed} as is_timed, date_part('epoch', first_contact_at - ${ASKED_AT}) / 60 as minutes
        from leads
        join (
          select lead_id, count(*) as enquiries, min(created_at) as first_at, bool_or(form = ${CATALOGUE_VIEW}) as has_viewed
          from enquiries where ${isSentIn(days)} group by 1
        ) sent on sent.lead_id = leads.id
        left join (select distinct lead_id from ${admissionsOf(days)} where is_won) won on won.lead_id = leads.id
      )
      select
        (select coalesce(json_agg(alike), '[]') from (
          select assignee_id as "personId", status, reason,
            case when is_timed then coalesce(width_bucket(minutes, ${BAND_LIMITS}::float[]), ${sql.lit(NOT_CONTACTED)}) end as band,
            count(*) as leads, sum(enquiries) as enquiries, count(*) filter (where is_contacted) as contacted,
            count(*) filter (where is_late) as late
          from people group by 1, 2, 3, 4
        ) alike) as groups,
        (select json_agg(waits) from (
          select assignee_id as "personId", grouping(assignee_id) = 1 as "isOfAll",
            percentile_cont(0.5) within group (order by minutes) as minutes
          from people where is_timed and minutes is not null group by rollup (assignee_id)
        ) waits) as medians`,
  );
  return counts ?? { groups: [], medians: [] };
}

type Sum = 'leads' | 'enquiries' | 'contacted' | 'late';

export function sumOf(groups: LeadGroup[], what: Sum, where: Partial<LeadGroup> = {}): number {
  const conditions = Object.entries(where);
  return groups
    .filter((group) => conditions.every(([name, value]) => Reflect.get(group, name) === value))
    .reduce((sum, group) => sum + group[what], 0);
}

function lostReasonsOf(groups: LeadGroup[]): Results['lostReasons'] {
  const reasons = new Map<string, Results['lostReasons'][number]>();
  for (const { reason, leads } of groups) {
    if (reason === null) continue;
    const same = reasons.get(reason.toLowerCase()) ?? { reason, leads: 0 };
    reasons.set(reason.toLowerCase(), {
      reason: reason < same.reason ? reason : same.reason,
      leads: same.leads + leads,
    });
  }
  return [...reasons.values()]
    .toSorted((a, b) => b.leads - a.leads || a.reason.localeCompare(b.reason))
    .slice(0, MOST_REASONS);
}

/** Where the leads stand, and how long they waited. `won` also counts those who have been erased. */
export function standingOf(
  { groups, medians }: LeadCounts,
  won: number,
): Pick<Results, 'byStatus' | 'wonInOtherPeriods' | 'lostReasons' | 'firstContact'> {
  return {
    byStatus: leadStatus.options.map((status) => ({
      status,
      leads: status === 'won' ? won : sumOf(groups, 'leads', { status }),
    })),
    wonInOtherPeriods: sumOf(groups, 'leads', { status: null }),
    lostReasons: lostReasonsOf(groups),
    firstContact: {
      medianMinutes: medians.find(({ isOfAll }) => isOfAll)?.minutes ?? null,
      bands: [...BAND_LIMITS, null].map((withinMinutes, band) => ({
        withinMinutes,
        leads: sumOf(groups, 'leads', { band }),
      })),
      notContacted: sumOf(groups, 'leads', { band: NOT_CONTACTED }),
    },
  };
}
