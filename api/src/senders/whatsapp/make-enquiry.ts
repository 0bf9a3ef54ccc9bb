// Which messages are enquiries. Most are not.
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { ENQUIRY_LIMITS } from '@parkota/api-contract/rules/enquiry';
import { mapFields, TEXT_FIELDS } from '@parkota/api-contract/rules/enquiry-fields';
import { sql, type SqlBool } from 'kysely';
import { readChat } from '../../leads/chat-codes/read-chat';
import { takeEnquiry, type Arrival, type Taken } from '../../leads/intake/take-enquiries';
import { summariseLeads } from '../../leads/summarise-leads';
import { oneLine } from '../../messages/mail/mail-text';
import type { Db } from '../../platform/db/schema';
import type { Owner } from './find-lead';
import { originOf, UNTRACED, type Origin } from './origin';
import type { Said, Update } from './tables';

export const outsideIdOf = ({ providerId }: Said): string => `whatsapp:${providerId}`;

async function take(
  transaction: Db,
  { phone, numberId, happenedAt }: Update,
  said: Said,
  origin: Origin,
  placing: Omit<Arrival, 'enquiry'>,
): Promise<Taken> {
  const taken = await takeEnquiry(transaction, {
    ...placing,
    enquiry: {
      ...mapFields(TEXT_FIELDS, () => null),
      ...origin,
      channel: 'whatsapp',
      form: 'whatsapp',
      outsideId: outsideIdOf(said),
      createdAt: happenedAt,
      name: cutText(oneLine(said.name), ENQUIRY_LIMITS.name, '') || 'No name given',
      phone,
      email: null,
      message: cutText(said.text || said.file?.name || '', ENQUIRY_LIMITS.message, ''),
      landingPage: null,
      referrer: null,
      offers: false,
      spamReason: null,
    },
  });
  if (taken.leadId) {
    await transaction
      .updateTable('sources')
      .set({ lastLeadAt: sql`now()` })
      .where('phoneNumberId', '=', numberId)
      .execute();
  }
  return taken;
}

export async function beginLead(transaction: Db, update: Update, said: Said): Promise<Taken> {
  const { isTraced: _, ...origin } = await originOf(transaction, said);
  return take(transaction, update, said, origin, {});
}

/** The message with the ad or the code may arrive after the "Hi" that began the lead, or be written just after it. */
async function creditChat(
  transaction: Db,
  leadId: number,
  { happenedAt }: Update,
  origin: Origin,
): Promise<boolean> {
  const { utm, extra, interests, topic, ...rest } = origin;
  const credited = await transaction
    .updateTable('enquiries')
    .set({
      ...rest,
      utm: sql`${JSON.stringify(utm)}::text::json`,
      extra: sql`${JSON.stringify(extra)}::text::json`,
      ...(interests.length > 0 && { interests, topic }),
    })
    .where('leadId', '=', leadId)
    .where(sql<SqlBool>`channel = 'whatsapp' and source = ${UNTRACED} and page is null`)
    .where(sql<SqlBool>`created_at > ${happenedAt}::timestamptz - interval '10 minutes'`)
    .returning('id')
    .execute();
  if (credited.length > 0) await summariseLeads(transaction, [leadId]);
  return credited.length > 0;
}

/** Many begin with "Hi", and name their course later. A course that is known already stays. */
export async function fillInCourse(transaction: Db, leadId: number, { text }: Said): Promise<void> {
  const lacking = await transaction
    .selectFrom('enquiries')
    .select('id')
    .where('leadId', '=', leadId)
    .where(sql<SqlBool>`channel = 'whatsapp' and topic is null`)
    .where(sql<SqlBool>`not exists (select from enquiries where lead_id = ${leadId} and interests <> '{}')`)
    .orderBy('serial', 'desc')
    .executeTakeFirst();
  if (!lacking) return;
  const { interests, topic } = await readChat(transaction, text);
  if (interests.length === 0) return;
  await transaction.updateTable('enquiries').set({ interests, topic }).where('id', '=', lacking.id).execute();
  await summariseLeads(transaction, [leadId]);
}

/**
 * For someone who is a lead already. An ad or a button of the site makes an enquiry if it begins their chat, or brings
 * back someone who was lost. A student stays Won. Answers with the enquiry's id, if one was made.
 */
export async function enquireAgain(
  transaction: Db,
  owner: Owner,
  update: Update,
  said: Said,
): Promise<string | null> {
  const { leadId, status } = owner;
  const { isTraced, ...origin } = await originOf(transaction, said);
  if (!isTraced || (await creditChat(transaction, leadId, update, origin))) return null;
  const { joins, hasWritten } = await transaction
    .selectFrom('enquiries')
    .select('id as joins')
    .select(
      sql<boolean>`exists (
        select from messages where lead_id = ${leadId} and direction = 'in' and number_id is not null
          and created_at <= ${update.happenedAt}
      )`.as('hasWritten'),
    )
    .where('leadId', '=', leadId)
    .where('spamReason', 'is', null)
    .executeTakeFirstOrThrow();
  if (hasWritten && status !== 'lost') return null;
  const { id, outcome } = await take(transaction, update, said, origin, {
    joins,
    reopens: status === 'lost',
  });
  return outcome === 'opted-out' ? null : id;
}
