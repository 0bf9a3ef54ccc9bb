import type { Generated } from 'kysely';
import type { Context } from '../context';
import type { Db } from '../db/schema';

/** What can happen, by name. Each room adds its own. An event holds ids, and never a personal detail. */
export interface Events {}

export interface OutboxTables {
  /** Events that have happened and have not been reacted to yet. */
  outbox: {
    id: Generated<number>;
    name: keyof Events;
    data: Events[keyof Events];
  };
}

/**
 * What a room does when something has happened in an earlier one; `src/reactions.ts` lists them all. It runs soon
 * after the commit, exactly once and in a transaction: so it only writes rows, and leaves sending to a job.
 */
export interface Reaction<Name extends keyof Events = keyof Events> {
  /** Stored with a failed run, so it is unique and stays the same. */
  name: string;
  /** What the owner reads when it fails, such as "Sharing out a new lead". */
  title: string;
  to: Name;
  /** In a burst it is given many at once, oldest first. */
  run(transaction: Db, context: Context, events: Events[Name][]): Promise<unknown>;
}

/** Call it in the transaction that makes them true: then either both are committed, or neither. */
export async function publish<Name extends keyof Events>(
  transaction: Db,
  name: Name,
  events: Events[Name][],
): Promise<void> {
  if (events.length === 0) return;
  await transaction
    .insertInto('outbox')
    .values(events.map((data) => ({ name, data })))
    .execute();
}
