import type { Account, LeadEvent } from '@parkota/api-contract';
import type { Db } from '../platform/db/schema';
import { publish } from '../platform/outbox/events';

/** Who did something: a person, or the system by itself. */
export type Actor = Pick<Account, 'id' | 'username'> | 'system';

export type NewEvent = Pick<LeadEvent, 'kind'> &
  Partial<Pick<LeadEvent, 'value' | 'note' | 'detail' | 'enquiryId'>>;

/** Writes lines of history and publishes each as `lead-changed`. Call it in the transaction that does the deed. Answers with their ids. */
export async function recordHistory(
  transaction: Db,
  actor: Actor,
  events: (NewEvent & { leadId: number; createdAt?: Date })[],
): Promise<number[]> {
  if (events.length === 0) return [];
  const author = actor === 'system' ? {} : { author: actor.username, authorId: actor.id };
  const recorded = await transaction
    .insertInto('leadEvents')
    .values(events.map((event) => ({ ...event, ...author })))
    .returning(['id', 'leadId', 'kind', 'value', 'detail', 'authorId', 'enquiryId'])
    .$narrowType<{ leadId: number }>()
    .execute();
  await publish(transaction, 'lead-changed', recorded);
  return recorded.map(({ id }) => id);
}

/** The same for one lead. */
export async function recordEvents(
  transaction: Db,
  leadId: number,
  actor: Actor,
  events: NewEvent[],
): Promise<void> {
  await recordHistory(
    transaction,
    actor,
    events.map((event) => ({ ...event, leadId })),
  );
}

/** Newest first. */
export async function readHistory(db: Db, leadId: number): Promise<LeadEvent[]> {
  const events = await db
    .selectFrom('leadEvents')
    .select(['id', 'kind', 'detail', 'value', 'note', 'author', 'authorId', 'enquiryId', 'createdAt'])
    .where('leadId', '=', leadId)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return events.map((event) => ({ ...event, createdAt: event.createdAt.toISOString() }));
}
