import type { EnquiryFilters, InboxView, LeadFilters } from '@parkota/api-contract';
import { NONE } from '@parkota/api-contract/rules/enquiry';
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { containing } from '../../platform/db/like';
import type { Db, Tables } from '../../platform/db/schema';
import { endOfDay, startOfDay, TODAY } from '../../content/site/site-days';
import { sourceName } from '../../leads/intake/source-names';
import { visibleLeads } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import { CAMPAIGN, PAGE, SUBJECTS } from '../../leads/dimensions';
import { hasTag } from '../../leads/deals/tags';
import { HAS_OPEN_VALUE, isOfCompany } from '../deals/companies';
import { IS_WAITING } from '../thread/waiting';
import { IS_QUIET } from '../today/next-steps';
import { IS_IN_TODAY, isTheirsToday } from '../today/reasons';
import { ENQUIRY_TEXT, holds, isFoundBy, LEAD_TEXT } from './search';

/** Has its conditions, and nothing selected yet. */
type Matching<Table extends keyof Tables> = SelectQueryBuilder<Tables, Table, object>;

const orNull = (name: string): string | null => (name === NONE ? null : name);

function enquiryConditions({
  form,
  topic,
  source,
  campaign,
  batch,
  page,
  interest,
  won,
  joined,
  from,
  to,
}: EnquiryFilters): Expression<SqlBool>[] {
  return [
    form && sql<SqlBool>`enquiries.form = ${form}`,
    topic &&
      sql<SqlBool>`(enquiries.topic ilike ${containing(topic)} or ${topic} = any(enquiries.interests))`,
    source && sql<SqlBool>`enquiries.source = ${sourceName(source)}`,
    campaign && sql<SqlBool>`${CAMPAIGN} is not distinct from lower(${orNull(campaign)})`,
    page && sql<SqlBool>`${PAGE} is not distinct from ${orNull(page)}`,
    interest && sql<SqlBool>`array_position(${SUBJECTS}, ${orNull(interest)}) is not null`,
    won && sql<SqlBool>`enquiries.id in (select enquiry_id from admissions where cancelled_at is null)`,
    joined &&
      sql<SqlBool>`enquiries.id in (select enquiry_id from admissions where cancelled_at is null and batch_id = ${Number(joined)})`,
    batch && sql<SqlBool>`enquiries.topic = ${batch}`,
    from && sql<SqlBool>`enquiries.created_at >= ${startOfDay(from)}`,
    to && sql<SqlBool>`enquiries.created_at < ${endOfDay(to)}`,
  ].filter((condition) => typeof condition === 'object');
}

function inView(view: InboxView, viewer: Viewer): Expression<SqlBool> {
  const conditions: Record<InboxView, Expression<SqlBool>> = {
    today: sql`${isTheirsToday(viewer)} and ${IS_IN_TODAY}`,
    new: sql`leads.status = 'new'`,
    waiting: IS_WAITING,
    due: sql`leads.due_at < ${endOfDay(TODAY)} and not leads.do_not_contact`,
    quiet: IS_QUIET,
    mine: sql`leads.assignee_id = ${viewer.id}`,
    all: sql`true`,
    spam: sql`false`,
  };
  return conditions[view];
}

/** The leads that the inbox shows to this viewer. For the Spam view, use `matchingEnquiries`. */
export function matchingLeads(db: Db, filters: LeadFilters, viewer: Viewer): Matching<'leads'> {
  const { view = 'all', status, assignee, q } = filters;
  const conditions = enquiryConditions(filters);
  let leads = visibleLeads(db, viewer).where(inView(view, viewer));
  if (status) leads = leads.where('leads.status', '=', status);
  if (assignee === 'nobody') leads = leads.where('leads.assigneeId', 'is', null);
  else if (assignee) leads = leads.where('leads.assigneeId', '=', Number(assignee));
  if (q) leads = leads.where(isFoundBy(q));
  if (filters.tag) leads = leads.where(hasTag(filters.tag));
  if (filters.company) leads = leads.where(isOfCompany(filters.company));
  if (filters.value) leads = leads.where(HAS_OPEN_VALUE);
  if (conditions.length === 0) return leads;
  const enquiries = db.selectFrom('enquiries').where((eb) => eb.and(conditions));
  return leads.where('leads.id', 'in', enquiries.select('enquiries.leadId'));
}

export function matchingEnquiries(
  db: Db,
  filters: EnquiryFilters & { spam?: boolean },
  viewer: Viewer,
): Matching<'enquiries'> {
  const { q, spam } = filters;
  let enquiries = db.selectFrom('enquiries').where((eb) => eb.and(enquiryConditions(filters)));
  if (spam !== undefined) enquiries = enquiries.where('enquiries.spamReason', spam ? 'is not' : 'is', null);
  if (!viewer.seesAllLeads)
    enquiries = enquiries.where('enquiries.leadId', 'in', visibleLeads(db, viewer).select('leads.id'));
  if (!q) return enquiries;
  enquiries = enquiries.where(holds(ENQUIRY_TEXT, q));
  if (spam) return enquiries;
  // Changes nothing in the result, but lets the index of the leads find the rows.
  const leadIds = sql`array(select id from leads where ${holds(LEAD_TEXT, q)})`;
  return enquiries.where(
    sql<SqlBool>`enquiries.id in (
      select id from unnest(${leadIds}) as found (lead_id) join enquiries using (lead_id)
      union all select id from enquiries where spam_reason is not null and ${holds(ENQUIRY_TEXT, q)}
    )`,
  );
}

/** Whether anything narrows a list beyond its view. */
export function isNarrowed(filters: Omit<LeadFilters, 'view' | 'status'>): boolean {
  const { q, assignee, tag, company, value } = filters;
  return Boolean(q || assignee || tag || company || value) || enquiryConditions(filters).length > 0;
}
