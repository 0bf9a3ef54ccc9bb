import type { LeadStatus } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { inSqlNames } from '../intake/sql-names';
import type { Cause, LeadRow } from '../tables';

/** The time at which the transaction began, as Postgres spells it. */
export const NOW = 'now';

/** What `change_lead` can set. */
export type LeadState = Pick<
  LeadRow,
  | 'name'
  | 'phone'
  | 'email'
  | 'chosenCompany'
  | 'expectedValue'
  | 'addedContacts'
  | 'removedContacts'
  | 'status'
  | 'lostReason'
  | 'assigneeId'
  | 'followUpAt'
  | 'isFollowUpStale'
  | 'askedAt'
  | 'planStep'
  | 'planDueAt'
  | 'optedOut'
  | 'chosenLanguage'
  | 'isLate'
  | 'reopenedBy'
> &
  Record<'lateAt' | 'firstContactAt', Date | typeof NOW | null>;

export type StateChange = Partial<LeadState> & { id: number };

/** An undo finds its changes by these ids. */
export interface Why {
  cause: Cause;
  enquiryId?: string | null;
  importId?: string | null;
  mergedId?: number;
}

export const isClosed = (status: LeadStatus | undefined): boolean => status === 'won' || status === 'lost';

/** The one way to change leads. It notes the values before, unless `why` is null. After a change of details, summarise. */
export async function changeState(transaction: Db, changes: StateChange[], why: Why | null): Promise<void> {
  if (changes.length === 0) return;
  const { cause = null, enquiryId = null, importId = null, mergedId = null } = why ?? {};
  await sql`
    select change_lead((wanted ->> 'id')::int, wanted, ${cause}::text, ${enquiryId}::uuid, ${importId}::uuid, ${mergedId}::int)
    from jsonb_array_elements(${JSON.stringify(changes.map(inSqlNames))}::text::jsonb) wanted
  `.execute(transaction);
}

/** Makes a closed lead New again, because of this enquiry. */
export async function reopenLead(
  transaction: Db,
  id: number,
  enquiryId: string,
  importId?: string,
): Promise<void> {
  await sql`select reopen_lead(${id}::int, ${enquiryId}::uuid, ${importId ?? null}::uuid)`.execute(
    transaction,
  );
}
