import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Context } from '../platform/context';
import { recordOf } from './records';
import type { Db } from '../platform/db/schema';
import { channelsOf, notifyOfEnquiry } from '../messages/queue';
import type { NewEnquiry } from './read-enquiry';
import { sourceOf } from './visit';

/** Spam is part of it, so that a visitor whose autofill sprang the trap is not spam when they send again. */
export function fingerprintOf(enquiry: NewEnquiry): string {
  const { form, name, email, phone, message, topic, interests, offers, extra, spamReason } = enquiry;
  const others = Object.entries(extra).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256')
    .update(JSON.stringify([form, name, email, phone, message, topic, interests, offers, others, spamReason]))
    .digest('base64url');
}

export interface StoredEnquiry {
  id: string;
  /** Spam has none. */
  leadId: number | null;
  /** It was stored before, and the ids are the first one's. */
  isRepeat: boolean;
}

/**
 * Stores an enquiry and joins it to its lead, in one statement; `migrations/005-intake.ts` has the rules.
 * One from the past brings its own `createdAt`.
 */
export function addEnquiry(db: Db, enquiry: NewEnquiry & { createdAt?: Date }): Promise<StoredEnquiry> {
  const row = { ...enquiry, source: sourceOf(enquiry), fingerprint: fingerprintOf(enquiry) };
  return db
    .selectFrom(sql<StoredEnquiry>`store_enquiry(${recordOf('enquiries', row)})`.as('stored'))
    .selectAll()
    .executeTakeFirstOrThrow();
}

/** Resolves only once the enquiry is committed: the visitor is about to be told that we have it. */
export function storeEnquiry(context: Context, enquiry: NewEnquiry): Promise<StoredEnquiry> {
  const { config, db } = context;
  // With nobody to notify, the one statement is its own transaction.
  if (enquiry.spamReason || channelsOf(config).length === 0) return addEnquiry(db, enquiry);
  return db.transaction().execute(async (transaction) => {
    const stored = await addEnquiry(transaction, enquiry);
    if (!stored.isRepeat) await notifyOfEnquiry(transaction, context, stored.id);
    return stored;
  });
}
