import { recordHistory, type Author } from '../leads/history';
import { recordAudit } from '../platform/audit/audit';
import type { Db } from '../platform/db/schema';
import type { AdmissionRow } from './tables';

const AUDITED_AS = {
  added: 'admitted',
  changed: 'changed-admission',
  cancelled: 'cancelled-admission',
  combined: 'combined-admissions',
  payment: 'recorded-payment',
  opening: 'recorded-opening-balance',
  refund: 'refunded',
  reversal: 'reversed-payment',
};

interface Deed {
  value: keyof typeof AUDITED_AS;
  /** A sentence with nothing in it that someone typed. */
  facts: string;
  /** It may be about the person, so it stays out of the audit log, which outlives an erasure. */
  reason?: string | null;
}

/** Writes the lead's history and the audit log. The line follows its admission when leads are parted. */
export async function recordDeed(
  transaction: Db,
  { id, leadId, mergedFrom }: AdmissionRow,
  author: Author,
  { value, facts, reason }: Deed,
): Promise<void> {
  await recordAudit(
    transaction,
    author === 'system' ? null : author,
    AUDITED_AS[value],
    `Admission ${id}. ${facts}`,
  );
  if (leadId === null) return;
  const note = reason ? `${facts} Reason: ${reason}` : facts;
  await recordHistory(transaction, author, [
    { leadId, mergedFrom, admissionId: id, kind: 'admission', value, note },
  ]);
}
