import type { MissedLead } from '@parkota/api-contract';
import { sql, type Insertable, type SqlBool } from 'kysely';
import { signedBy, type Author } from '../../leads/history';
import { visibleLeads } from '../../leads/load-leads';
import { changeState, NOW } from '../../leads/state/change-state';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { publish } from '../../platform/outbox/events';
import type { MessageTables, StoredDelivery } from '../tables';

const MOST_MISSED = 500;

/** A reminder that was dropped for this reason leaves nobody waiting to be reached. */
export const NO_LONGER_DUE = 'Before it went, they paid, or the reminder was no longer wanted.';

export const BOOKING_CHANGED =
  'Before it went, the booking changed, the class began, or they asked not to get it.';

type Outgoing = Omit<Insertable<MessageTables['messages']>, 'direction'>;

/** Answers with their ids, in order. */
export async function addMessages(transaction: Db, author: Author, messages: Outgoing[]): Promise<number[]> {
  const added = await transaction
    .insertInto('messages')
    .values(messages.map((message) => ({ ...message, ...signedBy(author), direction: 'out' as const })))
    .returning('id')
    .execute();
  return added.map(({ id }) => id);
}

/** A channel that has noted the other side's own id keeps the status too. */
export async function markSent(transaction: Db, { id, messageId }: StoredDelivery): Promise<void> {
  const sent = await transaction
    .updateTable('messages')
    .set({ status: 'sent', problem: null, providerId: id })
    .where('id', '=', messageId)
    .where('status', '<>', 'sent')
    .where('providerId', 'is', null)
    .returning(['leadId', 'channel', 'author', 'authorId'])
    .executeTakeFirst();
  if (sent) await countAsContact(transaction, sent);
}

/** From when it has gone, and not from when it was written. The automatic acknowledgement never counts. */
export async function countAsContact(
  transaction: Db,
  {
    leadId,
    channel,
    author,
    authorId,
  }: Pick<MessageTables['messages'], 'leadId' | 'channel' | 'author' | 'authorId'>,
): Promise<void> {
  if (!author) return;
  const uncontacted = transaction
    .selectFrom('leads')
    .select('id')
    .where('id', '=', leadId)
    .where('firstContactAt', 'is', null);
  if (await uncontacted.executeTakeFirst())
    await changeState(transaction, [{ id: leadId, firstContactAt: NOW }], { cause: 'staff' });
  await publish(transaction, 'lead-changed', [
    { leadId, kind: 'contact', value: channel, detail: 'sent', authorId, enquiryId: null },
  ]);
}

/** A message that has gone, or may have, stays so, whatever becomes of a second copy. */
export async function markUnsent(
  db: Db,
  messageId: number | null,
  status: 'queued' | 'failed',
  problem: string | null = null,
): Promise<void> {
  if (messageId === null) return;
  await db
    .updateTable('messages')
    .set({ status, problem })
    .where('id', '=', messageId)
    .where('status', 'in', ['queued', 'failed'])
    .execute();
}

/** Whether the line of `lead_history` in hand is of a call, a chat, or a mail that has gone. */
export const IS_CONTACT = sql<SqlBool>`(lead_history.kind = 'contact' and not exists (
  select from messages told where told.id = lead_history.message_id and told.status in ('queued', 'failed', 'unknown')
))`;

/** A call that nobody answered reached nobody. Staff who mark the lead Lost have given up on reaching them. */
const IS_DEALT_WITH = sql<SqlBool>`exists (
  select from lead_history where lead_id = leads.id and created_at > messages.created_at
    and (${IS_CONTACT} and detail is distinct from 'no-answer' or kind = 'status' and value = 'lost' and leads.status = 'lost')
)`;

/** Each lead once, with their latest message that failed. Newest first. */
export async function listMissedLeads(db: Db, viewer: Viewer): Promise<MissedLead[]> {
  const latest = visibleLeads(db, viewer)
    .innerJoin('messages', 'messages.leadId', 'leads.id')
    .distinctOn('leadId')
    .select(['messages.id', 'leadId', 'name', 'address', 'problem', 'messages.createdAt'])
    .where(sql<SqlBool>`messages.status = 'failed' and author is not null and not do_not_contact`)
    .where(
      sql<SqlBool>`coalesce(problem, '') not in (${NO_LONGER_DUE}, ${BOOKING_CHANGED}) and not ${IS_DEALT_WITH}`,
    )
    .orderBy('leadId')
    .orderBy('messages.id', 'desc');
  const missed = await db
    .selectFrom(latest.as('missed'))
    .selectAll()
    .orderBy('id', 'desc')
    .limit(MOST_MISSED)
    .execute();
  return missed.map((one) => ({ ...one, createdAt: one.createdAt.toISOString() }));
}
