import type { Lead, LeadDetail, LeadEvent, LeadPage } from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import { activeAdmissions, toWin } from '../admissions/read-admissions';
import { contactsOf } from '../leads/contacts';
import { noSuchLead, visibleLeads } from '../leads/load-leads';
import { LEAD_EXTRAS, toEnquiry } from '../leads/show';
import type { LeadRow } from '../leads/tables';
import { mayOpen, notTheirs, type Actor, type Viewer } from '../leads/viewer';
import { latestMessagesOf } from '../messages/to-leads/thread';
import type { Db } from '../platform/db/schema';
import { readAttachments } from './deals/attachments';
import { readColleagues } from './deals/companies';
import { readPeople } from './deals/people';
import { prepareToShow } from './show-leads';

const MOST_SIMILAR = 5;

/**
 * Spam with the person's phone or email is theirs, unless it bears another name and another lead has that contact.
 * If it belongs to a lead that was marked, so is the rest of that lead.
 */
function isTheirSpam({ id, contacts }: LeadRow, names: string[]): Expression<SqlBool> {
  const isOwn = sql`spam_reason is not null and (phone = any(${contacts}::text[]) or lower(email) = any(${contacts}::text[])) and (
    lower(name) in (select lower(unnest(${names}::text[])))
    or lead_id is null and not exists (
      select from leads other where other.id <> ${id} and merged_into is null and other.contacts && contacts_of(enquiries)
    )
  )`;
  return sql`id = any(array(
    with own as (select id, lead_id from enquiries where ${isOwn})
    select id from own union select id from enquiries where lead_id = any(array(select lead_id from own))
  ))`;
}

/** Newest first. A line about one of the latest messages shows its words, and how it is doing. */
async function readHistory(db: Db, leadId: number): Promise<LeadEvent[]> {
  const lines = await db
    .selectFrom('leadHistory as line')
    .leftJoin('messages', 'messages.id', 'line.messageId')
    .select([
      'line.id',
      'kind',
      'value',
      'line.author',
      'line.authorId',
      'line.enquiryId',
      'messageId',
      'problem',
      'line.createdAt',
    ])
    .select([
      sql<string | null>`coalesce(subject || E'\n\n' || text, text, note)`.as('note'),
      sql<
        string | null
      >`case when status in ('sent', 'delivered', 'read') then 'sent' when status = 'queued' then 'sending' when status = 'failed' then 'not-sent' when status = 'unknown' then 'unknown' else detail end`.as(
        'detail',
      ),
    ])
    .where(
      sql<SqlBool>`line.id = any(array(
        select id from lead_history where lead_id = ${leadId} and message_id is null
        union all select id from lead_history where message_id = any(array(select id from ${latestMessagesOf(leadId)} latest))
      ))`,
    )
    .orderBy('line.createdAt', 'desc')
    .orderBy('line.id', 'desc')
    .execute();
  return lines.map((line) => ({ ...line, createdAt: line.createdAt.toISOString() }));
}

/** All that the desk shows of a person. */
export async function readLead(db: Db, id: number, actor: Actor): Promise<LeadDetail> {
  const merges = sql<LeadDetail['merges']>`(
    select coalesce(json_agg(json_build_object('id', id, 'name', name, 'phone', phone, 'email', email) order by merged_at desc), '[]')
    from leads merged where merged_into = leads.id and merged_at is not null
  )`;
  const lead = await visibleLeads(db, 'system')
    .selectAll()
    .select([...LEAD_EXTRAS, merges.as('merges')])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => noSuchLead(id));
  if (!mayOpen(actor, lead)) throw notTheirs();
  const newestFirst = db
    .selectFrom('enquiries')
    .selectAll()
    .orderBy('createdAt', 'desc')
    .orderBy('serial', 'desc');
  const enquiries = await newestFirst.where('leadId', '=', id).execute();
  const spam = await newestFirst
    .where(
      isTheirSpam(
        lead,
        [lead, ...enquiries].map(({ name }) => name),
      ),
    )
    .execute();
  const show = await prepareToShow(db, [lead]);
  return {
    ...show(lead),
    enquiries: enquiries.map(toEnquiry),
    spam: spam.map(toEnquiry),
    history: await readHistory(db, id),
    wins: (await activeAdmissions(db, [id])).map(toWin),
    people: await readPeople(db, id),
    attachments: await readAttachments(db, id),
    merges: lead.merges,
  };
}

/** The leads that have one of these phones or emails, the latest first. */
export async function leadsWith(db: Db, viewer: Viewer, contacts: string[], except = 0): Promise<Lead[]> {
  const leads = await visibleLeads(db, viewer)
    .selectAll()
    .select(LEAD_EXTRAS)
    // A query of its own, or Postgres might walk all the leads in their order.
    .where(sql<SqlBool>`id = any(array(select id from leads where contacts && ${contacts}::text[]))`)
    .where('id', '<>', except)
    .orderBy('lastEnquiryAt', 'desc')
    .limit(MOST_SIMILAR)
    .execute();
  return leads.map(await prepareToShow(db, leads));
}

/** The lead that this one is merged into, through any number of merges; or else the id as it is. */
export async function followMerges(db: Db, id: number): Promise<number> {
  const lead = await db.selectFrom('leads').select('mergedInto').where('id', '=', id).executeTakeFirst();
  return lead?.mergedInto ? followMerges(db, lead.mergedInto) : id;
}

export async function withSimilar(db: Db, lead: LeadDetail, viewer: Viewer): Promise<LeadPage> {
  return {
    ...lead,
    similar: await leadsWith(db, viewer, contactsOf(lead), lead.id),
    colleagues: await readColleagues(db, lead, viewer),
  };
}

/** The answer to a change that the viewer was let make, even one that has handed the lead to a colleague. */
export async function readChangedLead(db: Db, id: number, viewer: Viewer): Promise<LeadPage> {
  return withSimilar(db, await readLead(db, id, 'system'), viewer);
}
