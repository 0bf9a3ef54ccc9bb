import type { Lead, LeadDetail, LeadPage } from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { contactsOf } from '../contacts';
import { LEAD_EXTRAS, toLead } from '../inbox/lead-row';
import { toEnquiry } from '../inbox/list-enquiries';
import { matchingLeads } from '../inbox/matching';
import type { Viewer } from '../sharing/permissions';
import type { LeadRow } from '../tables';
import { readHistory } from '../history';
import { readWins } from '../wins/read-wins';
import { noSuchLead } from './lock-leads';

const MOST_SIMILAR = 5;

/** Spam with the person's phone or email is theirs, unless it bears another name and another lead has that contact. */
function isTheirSpam({ id, contacts }: LeadRow, names: string[]): Expression<SqlBool> {
  return sql`lead_id is null and (phone = any(${contacts}::text[]) or lower(email) = any(${contacts}::text[])) and (
    lower(name) in (select lower(unnest(${names}::text[])))
    or not exists (select from leads other where other.id <> ${id} and other.contacts && contacts_of(enquiries))
  )`;
}

/** All that is held about a person: what is shown, what is exported and what is erased. */
export async function readLead(db: Db, id: number): Promise<LeadDetail> {
  const lead = await db
    .selectFrom('leads')
    .selectAll()
    .select(LEAD_EXTRAS)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!lead) throw noSuchLead(id);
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
  return {
    ...toLead(lead),
    enquiries: enquiries.map(toEnquiry),
    spam: spam.map(toEnquiry),
    history: await readHistory(db, id),
    wins: await readWins(db, id),
  };
}

/** The leads that have one of these phones or emails, the latest first. */
export async function leadsWith(db: Db, viewer: Viewer, contacts: string[], except = 0): Promise<Lead[]> {
  const leads = await matchingLeads(db, {}, viewer)
    .selectAll()
    .select(LEAD_EXTRAS)
    // A query of its own, or Postgres might walk all the leads in their order.
    .where(sql<SqlBool>`id = any(array(select id from leads where contacts && ${contacts}::text[]))`)
    .where('id', '<>', except)
    .orderBy('lastEnquiryAt', 'desc')
    .limit(MOST_SIMILAR)
    .execute();
  return leads.map(toLead);
}

/** The lead that took this one in, or else the id as it is. A merge's line moves on with each later merge. */
export async function followMerges(db: Db, id: number): Promise<number> {
  const merge = await db
    .selectFrom('leadEvents')
    .select('leadId')
    .where(sql<SqlBool>`kind = 'merged'`)
    .where('value', '=', String(id))
    .executeTakeFirst();
  return merge?.leadId ?? id;
}

export async function readLeadPage(db: Db, id: number, viewer: Viewer): Promise<LeadPage> {
  const lead = await readLead(db, id);
  return { ...lead, similar: await leadsWith(db, viewer, contactsOf(lead), id) };
}
