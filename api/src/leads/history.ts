import type { Account, LeadEvent } from '@parkota/api-contract';
import { LANGUAGE_NAMES } from '@parkota/contract/language';
import type { Db } from '../platform/db/schema';
import { publish } from '../platform/outbox/events';
import type { StateChange } from './state/change-state';
import { summariseSearch } from './summarise-leads';
import type { LeadRow } from './tables';

/** Who did something: a person, or the system by itself. */
export type Author = Pick<Account, 'id' | 'username'> | 'system';

export type NewLine = Pick<LeadEvent, 'kind'> &
  Partial<Pick<LeadEvent, 'value' | 'note' | 'detail' | 'enquiryId' | 'messageId'>> & {
    leadId: number;
    importId?: string;
    admissionId?: number;
    mergedFrom?: number | null;
  };

export const signedBy = (author: Author): { author?: string; authorId?: number } =>
  author === 'system' ? {} : { author: author.username, authorId: author.id };

/** Writes lines of history and publishes each as `lead-changed`. Call it in the transaction that does the deed. */
export async function recordHistory(transaction: Db, author: Author, lines: NewLine[]): Promise<void> {
  if (lines.length === 0) return;
  const recorded = await transaction
    .insertInto('leadHistory')
    .values(lines.map((line) => ({ ...line, ...signedBy(author) })))
    .returning(['leadId', 'kind', 'value', 'detail', 'authorId', 'enquiryId'])
    .execute();
  await publish(transaction, 'lead-changed', recorded);
  await summariseSearch(
    transaction,
    lines.flatMap(({ kind, leadId }) => (kind === 'note' ? leadId : [])),
  );
}

/** The lines that tell of a change of state. Only what differs gets one. */
export function linesOf(
  was: LeadRow,
  change: StateChange,
  staff: Pick<Account, 'id' | 'username'>[],
): NewLine[] {
  const { followUpAt, assigneeId, optedOut, status, lostReason, chosenLanguage } = { ...was, ...change };
  const lines: (Omit<NewLine, 'leadId'> | false)[] = [
    followUpAt?.getTime() !== was.followUpAt?.getTime() && {
      kind: 'follow-up',
      value: followUpAt?.toISOString(),
    },
    assigneeId !== was.assigneeId && {
      kind: 'assignee',
      value: staff.find(({ id }) => id === assigneeId)?.username,
    },
    optedOut !== was.optedOut && { kind: 'do-not-contact', value: String(optedOut) },
    chosenLanguage !== was.chosenLanguage && {
      kind: 'corrected',
      value: 'language',
      note: chosenLanguage && LANGUAGE_NAMES[chosenLanguage],
    },
    (status !== was.status || lostReason !== was.lostReason) && {
      kind: 'status',
      value: status,
      note: lostReason,
    },
  ];
  return lines.flatMap((line) => (line ? { ...line, leadId: was.id } : []));
}
