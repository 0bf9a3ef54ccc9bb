// Who may see a lead is decided here, where it is loaded.
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Db, Tables } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { pauseIntake } from './intake/take-enquiries';
import type { EnquiryRow, LeadRow } from './tables';
import { mayOpen, notTheirs, type Actor } from './viewer';

/** The leads of the desk. The others are merged into one of these, or marked as spam. */
const IS_ACTIVE = sql<SqlBool>`leads.merged_into is null and not leads.is_spam`;

export function noSuchLead(id: number): HttpError {
  return new HttpError(
    404,
    `There is no lead ${id}. It may have been merged into another, marked as spam or erased.`,
  );
}

/** Where every list of leads begins. Nothing is selected yet. */
export function visibleLeads(db: Db, actor: Actor): SelectQueryBuilder<Tables, 'leads', object> {
  const leads = db.selectFrom('leads').where(IS_ACTIVE);
  return actor === 'system' || actor.seesAllLeads ? leads : leads.where('leads.assigneeId', '=', actor.id);
}

export async function readLeadRow(db: Db, id: number, actor: Actor): Promise<LeadRow> {
  const lead = await visibleLeads(db, 'system').selectAll().where('id', '=', id).executeTakeFirst();
  if (!lead) throw noSuchLead(id);
  if (!mayOpen(actor, lead)) throw notTheirs();
  return lead;
}

/** Those that are there, held until the transaction ends. Always by rising id, so that two callers cannot deadlock. */
export async function lockFoundLeads(transaction: Db, ids: number[], actor: Actor): Promise<LeadRow[]> {
  const leads = await visibleLeads(transaction, 'system')
    .selectAll()
    .where(sql<SqlBool>`id = any(${ids}::int[])`)
    .orderBy('id')
    .forUpdate()
    .execute();
  if (!leads.every((lead) => mayOpen(actor, lead))) throw notTheirs();
  return leads;
}

/** The same, but all of them must be there. */
export async function lockLeads(transaction: Db, ids: number[], actor: Actor): Promise<LeadRow[]> {
  const leads = await lockFoundLeads(transaction, ids, actor);
  const missing = ids.find((id) => !leads.some((lead) => lead.id === id));
  if (missing) throw noSuchLead(missing);
  return leads;
}

export async function lockLead(transaction: Db, id: number, actor: Actor): Promise<LeadRow> {
  const [lead] = await lockFoundLeads(transaction, [id], actor);
  if (!lead) throw noSuchLead(id);
  return lead;
}

/** Pauses the intake, and reads an enquiry as whoever came before has left it. One without a lead is for those who see every lead. */
export async function lockEnquiry(transaction: Db, id: string, actor: Actor): Promise<EnquiryRow> {
  await pauseIntake(transaction);
  const enquiry = await transaction
    .selectFrom('enquiries')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!enquiry) throw new HttpError(404, 'There is no such enquiry. It may have been erased.');
  const lead = await transaction
    .selectFrom('leads')
    .select('assigneeId')
    .where('id', '=', enquiry.leadId)
    .forUpdate()
    .executeTakeFirst();
  if (!mayOpen(actor, lead ?? { assigneeId: null })) throw notTheirs();
  return enquiry;
}

/** Oldest first. */
export function enquiriesOf(db: Db, leadId: number): Promise<EnquiryRow[]> {
  return db
    .selectFrom('enquiries')
    .selectAll()
    .where('leadId', '=', leadId)
    .orderBy('createdAt')
    .orderBy('serial')
    .execute();
}
