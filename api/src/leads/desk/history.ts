import type { Account, LeadEvent } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';

export type NewEvent = Pick<LeadEvent, 'kind'> & Partial<Pick<LeadEvent, 'value' | 'note'>>;

export async function recordEvents(
  transaction: Db,
  leadId: number,
  account: Account,
  events: NewEvent[],
): Promise<void> {
  if (events.length === 0) return;
  await transaction
    .insertInto('leadEvents')
    .values(events.map((event) => ({ ...event, leadId, author: account.username })))
    .execute();
}

/** Newest first. */
export async function readHistory(db: Db, leadId: number): Promise<LeadEvent[]> {
  const events = await db
    .selectFrom('leadEvents')
    .select(['kind', 'value', 'note', 'author', 'createdAt'])
    .where('leadId', '=', leadId)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return events.map((event) => ({ ...event, createdAt: event.createdAt.toISOString() }));
}
