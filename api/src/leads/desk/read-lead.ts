import type { LeadDetail, LeadPage } from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { LEAD_EXTRAS, toLead } from '../inbox/lead-row';
import { toEnquiry } from '../inbox/list-enquiries';
import type { LeadRow } from '../tables';
import { readHistory } from './history';
import { noSuchLead } from './lock-leads';

type Details = Pick<LeadRow, 'name' | 'phone' | 'email'>;

const MOST_SIMILAR = 5;

/** Whether a row of leads or of enquiries has one of these phones or emails. */
function sharesContact(details: Details[]): Expression<SqlBool> {
  const phones = details.flatMap(({ phone }) => phone ?? []);
  const emails = details.flatMap(({ email }) => email ?? []);
  return sql`(
    phone = any(${phones}::text[]) or lower(email) = any(array(select lower(unnest(${emails}::text[]))))
  )`;
}

/** Spam with the person's phone or email is theirs, unless it bears another name and another lead has that contact. */
function isTheirSpam(id: number, details: Details[]): Expression<SqlBool> {
  return sql`lead_id is null and ${sharesContact(details)} and (
    lower(name) in (select lower(unnest(${details.map(({ name }) => name)}::text[])))
    or not exists (
      select from enquiries other where other.lead_id <> ${id}
        and (other.phone = enquiries.phone or lower(other.email) = lower(enquiries.email))
    )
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
  const spam = await newestFirst.where(isTheirSpam(id, [lead, ...enquiries])).execute();
  return {
    ...toLead(lead),
    enquiries: enquiries.map(toEnquiry),
    spam: spam.map(toEnquiry),
    history: await readHistory(db, id),
  };
}

export async function readLeadPage(db: Db, id: number): Promise<LeadPage> {
  const lead = await readLead(db, id);
  const shared = sharesContact([lead, ...lead.enquiries]);
  const similar = await db
    .selectFrom('leads')
    .selectAll()
    .select(LEAD_EXTRAS)
    .where(
      sql<SqlBool>`id = any(array(
        select lead_id from enquiries where ${shared} union select id from leads where corrected and ${shared}
      ))`,
    )
    .where('id', '<>', id)
    .orderBy('lastEnquiryAt', 'desc')
    .limit(MOST_SIMILAR)
    .execute();
  return { ...lead, similar: similar.map(toLead) };
}
