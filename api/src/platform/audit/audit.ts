import type { Account } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../db/schema';
import type { Job } from '../jobs/job';

/**
 * Notes who did what; call it in the transaction that does it. The admin shows `action` as words, so
 * `erased-lead` reads "Erased lead", unless `rules/audit.ts` has a label for it.
 * `detail` is a phrase such as "Lead 42, with 3 enquiries". It is kept after
 * an erasure, so it never holds a lead's name, phone or email, nor a search for one.
 */
export async function recordAudit(
  db: Db,
  account: Pick<Account, 'username'> | null,
  action: string,
  detail = '',
): Promise<void> {
  await db
    .insertInto('auditLog')
    .values({ username: account?.username ?? null, action, detail })
    .execute();
}

export const forgetOldAudit: Job = {
  name: 'forget-old-audit',
  title: 'Removing old entries of the audit log',
  dailyAt: 3,
  run: ({ db }) =>
    db
      .deleteFrom('auditLog')
      .where('createdAt', '<', sql<Date>`now() - interval '2 years'`)
      .execute(),
};
