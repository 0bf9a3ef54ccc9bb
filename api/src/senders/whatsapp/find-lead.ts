import type { LeadStatus } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { visibleLeads } from '../../leads/load-leads';
import { hasPhone, isWith } from '../../messages/whatsapp/chats';
import type { Person } from '../../messages/whatsapp/tables';
import type { Db } from '../../platform/db/schema';
import type { Said } from './tables';

export interface Owner {
  leadId: number;
  status: LeadStatus;
  /** The lead, since merged into this one, whose chat or phone it is. If the merge is undone, the message goes there. */
  mergedFrom: number | null;
}

/** The lead whose message they quote, or else whoever wrote or was written to last. */
function byChat(db: Db, person: Person, { answers }: Said): Promise<Owner | undefined> {
  const { phone, userId } = person;
  return visibleLeads(db, 'system')
    .innerJoin('messages', 'leadId', 'leads.id')
    .select(['leadId', 'leads.status', 'mergedFrom'])
    .where(isWith(person))
    .where('messages.status', 'not in', ['queued', 'failed'])
    .where(
      sql<SqlBool>`(${hasPhone(sql`${phone}::text`)}
        or user_id = ${userId} and not removed_contacts && array[${phone}::text, address])`,
    )
    .orderBy(sql`(provider_id = ${answers ?? null}) is true`, 'desc')
    .orderBy('messages.createdAt', 'desc')
    .orderBy('messages.id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** A profile may be called "Papa" or "Royal Rajput", so its name only chooses between those who have the phone. */
function byPhone(db: Db, phone: string, { name }: Said): Promise<Owner | undefined> {
  return visibleLeads(db, 'system')
    .select(['id as leadId', 'status'])
    .select(
      sql<number | null>`(
        select merged_from from enquiries where lead_id = leads.id and ${phone} = any(contacts_of(enquiries))
        order by merged_from nulls first limit 1
      )`.as('mergedFrom'),
    )
    .where(sql<SqlBool>`contacts @> array[${phone}::text]`)
    .orderBy(sql`lead_likeness(${name}, leads) >= 2`, 'desc')
    .orderBy('lastEnquiryAt', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function findOwner(db: Db, person: Person, said: Said): Promise<Owner | undefined> {
  return (await byChat(db, person, said)) ?? (person.phone ? byPhone(db, person.phone, said) : undefined);
}

/** Their chat that was marked as spam, unless it has been silent for a month. A robot's form with their phone does not count. */
export function findSpamChat(db: Db, person: Person): Promise<Omit<Owner, 'status'> | undefined> {
  return db
    .selectFrom('messages')
    .innerJoin('leads', 'leads.id', 'leadId')
    .select(['leadId', 'mergedFrom'])
    .where(isWith(person))
    .where(sql<SqlBool>`is_spam and direction = 'in' and number_id is not null`)
    .where(sql<SqlBool>`messages.created_at > now() - interval '30 days'`)
    .orderBy('messages.createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
}
