// What a lead's status means for its admissions.
import type { LeadStatus, Sale } from '@parkota/api-contract';
import { sql } from 'kysely';
import { recordHistory, type Author } from '../leads/history';
import { changeState, type StateChange } from '../leads/state/change-state';
import type { LeadRow } from '../leads/tables';
import type { Db } from '../platform/db/schema';
import { addAdmission, amountInWords, correctAdmission } from './change-admissions';
import { conflict } from './guards';
import { activeAdmissions, type ActiveAdmission } from './read-admissions';
import { reserveSeat } from './seats';
import type { AdmissionRow } from './tables';

export const namesSale = ({ amount, interest, batchId }: Sale): boolean =>
  [amount, interest, batchId].some((part) => part !== undefined);

/** Whether an admission with no course on record is likely the one that a sale names a course for. */
function isLikelyFor(course: string, lead: LeadRow, { amount }: Sale, admission: ActiveAdmission): boolean {
  const isSameFee = admission.amount !== null && (amount ?? admission.amount) === admission.amount;
  return lead.status === 'won' || isSameFee || Boolean(admission.askedAbout?.includes(course));
}

/** The admission that a sale is about, unless the sale names another course or batch. */
async function findSame(transaction: Db, lead: LeadRow, sale: Sale): Promise<AdmissionRow | undefined> {
  const { batchId } = sale;
  const admissions = await activeAdmissions(transaction, [lead.id]);
  const seated = admissions.find((admission) => batchId && admission.batchId === batchId);
  if (seated || admissions.length === 0) return seated;
  const course = batchId ? await reserveSeat(transaction, batchId, true) : sale.interest;
  return admissions.find((admission) => {
    if (!course) return true;
    if (batchId && admission.batchId) return false;
    return admission.interest ? admission.interest === course : isLikelyFor(course, lead, sale, admission);
  });
}

/** What a student who has enquired again is sold may fill in their admission, and never overwrites it. */
function fillingOf({ amount, interest, batchId }: Sale, admission: AdmissionRow): Sale {
  if (admission.amount !== null && (amount ?? admission.amount) !== admission.amount) {
    const differs = `They have a win of ${amountInWords(admission)} already. Choose another course or batch for a second win, or change the fee of the first.`;
    throw conflict('amount', differs);
  }
  return { amount: amount ?? undefined, interest: interest ?? undefined, batchId: batchId ?? undefined };
}

/** For a lead that is being set to Won. False when they are still a student, and no admission is added. */
export async function admitOnce(
  transaction: Db,
  lead: LeadRow,
  sale: Sale,
  author: Author,
): Promise<boolean> {
  const same = await findSame(transaction, lead, sale);
  if (same) {
    await correctAdmission(transaction, same, lead.status === 'won' ? sale : fillingOf(sale, same), author);
    return false;
  }
  const { id } = await addAdmission(transaction, lead, sale);
  if (lead.status === 'won')
    await recordHistory(transaction, author, [
      { leadId: lead.id, admissionId: id, kind: 'admission', value: 'added' },
    ]);
  return true;
}

/**
 * For after admissions have changed hands. A lead that is Won and has none left is Lost if its own was refunded, and
 * otherwise has the status that it had before it was Won.
 */
export async function leaveWonIfUnadmitted(transaction: Db, id: number): Promise<void> {
  const { rows } = await sql<{ isRefunded: boolean; before: LeadStatus | null }>`
    select exists (select from admissions where lead_id = leads.id) as is_refunded, (
      select before #>> '{}' from lead_changes where lead_id = leads.id and field = 'status' and before <> '"won"' order by id desc limit 1
    ) as before
    from leads where id = ${id} and status = 'won' and not exists (select from admissions where lead_id = leads.id and cancelled_at is null)
  `.execute(transaction);
  const changes = rows.map(({ isRefunded, before }): StateChange =>
    isRefunded ? { id, status: 'lost', lostReason: 'Refunded' } : { id, status: before ?? 'new' },
  );
  await changeState(transaction, changes, null);
}
