import type { LeadStatus, Sale } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { sql, type SqlBool } from 'kysely';
import { recordHistory, type Author } from '../leads/history';
import { changeState, type StateChange } from '../leads/state/change-state';
import type { LeadRow } from '../leads/tables';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';
import { activeAdmissions, type ActiveAdmission } from './read-admissions';
import { reserveSeat } from './seats';
import type { AdmissionRow } from './tables';

type Sold = Pick<AdmissionRow, 'amount' | 'interest' | 'batchId'>;

const NOTHING: Sold = { amount: null, interest: null, batchId: null };

/** The enquiry that last reopened a lead, or else its first. */
const CREDITED = sql<string>`(
  select enquiries.id from enquiries join leads on leads.id = enquiries.lead_id where leads.id = admissions.lead_id
  order by enquiries.id is not distinct from reopened_by desc, enquiries.created_at, serial limit 1
)`;

export const namesSale = ({ amount, interest, batchId }: Sale): boolean =>
  [amount, interest, batchId].some((part) => part !== undefined);

const amountInWords = ({ amount }: Sold): string => (amount === null ? 'no amount' : formatRupees(amount));

/** What a sale leaves out stays as it was. */
async function checkSale(transaction: Db, sale: Sale, was: Sold): Promise<Sold> {
  const { amount = was.amount, interest = was.interest, batchId = was.batchId } = sale;
  if (batchId === null || (batchId === was.batchId && interest === was.interest))
    return { amount, interest, batchId };
  const course = await reserveSeat(transaction, batchId, batchId === was.batchId);
  if (sale.interest && sale.interest !== course)
    throw invalid({ batchId: 'This batch is of another course.' });
  return { amount, interest: course, batchId };
}

/** Gives the credit for these leads' admissions to one of their own enquiries, where none has it. */
export async function recomputeAttribution(transaction: Db, leadIds: number[]): Promise<void> {
  await transaction
    .updateTable('admissions')
    .set({ enquiryId: CREDITED })
    .where(sql<SqlBool>`lead_id = any(${leadIds}::int[])`)
    .where(sql<SqlBool>`lead_id is distinct from (select lead_id from enquiries where id = enquiry_id)`)
    .execute();
}

/** Who and what earned it is decided now, and no later assignment or merge moves that. */
async function admit(transaction: Db, { id, assigneeId }: LeadRow, sale: Sale): Promise<void> {
  const sold = await checkSale(transaction, sale, NOTHING);
  await transaction
    .insertInto('admissions')
    .values({ ...sold, leadId: id, earnerId: assigneeId })
    .execute();
  await recomputeAttribution(transaction, [id]);
}

export async function correctAdmission(
  transaction: Db,
  lead: LeadRow,
  admission: AdmissionRow,
  sale: Sale,
  author: Author,
): Promise<void> {
  const sold = await checkSale(transaction, sale, admission);
  const changes = [
    sold.amount !== admission.amount && `From ${amountInWords(admission)} to ${amountInWords(sold)}.`,
    sold.interest !== admission.interest && 'The course or service changed.',
    sold.batchId !== admission.batchId && 'The batch changed.',
  ].filter(Boolean);
  if (changes.length === 0) return;
  await transaction
    .updateTable('admissions')
    .set({ ...sold, importId: null })
    .where('id', '=', admission.id)
    .execute();
  await recordHistory(transaction, author, [
    { leadId: lead.id, kind: 'admission', value: 'changed', note: changes.join(' ') },
  ]);
}

/** For a refund or a slip. Its seat is free again, and its rupees leave Results. */
export async function cancelAdmission(
  transaction: Db,
  lead: LeadRow,
  admission: AdmissionRow,
  author: Author,
): Promise<void> {
  await transaction
    .updateTable('admissions')
    .set({ cancelledAt: sql`now()` })
    .where('id', '=', admission.id)
    .execute();
  await recordHistory(transaction, author, [
    { leadId: lead.id, kind: 'admission', value: 'cancelled', note: `It had ${amountInWords(admission)}.` },
  ]);
}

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
    const differs = `They have a win of ${amountInWords(admission)} already. Choose another course or batch for a second win, or use "Change what was won" to correct the first.`;
    throw new HttpError(409, differs, { amount: differs });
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
    await correctAdmission(
      transaction,
      lead,
      same,
      lead.status === 'won' ? sale : fillingOf(sale, same),
      author,
    );
    return false;
  }
  await admit(transaction, lead, sale);
  if (lead.status === 'won')
    await recordHistory(transaction, author, [{ leadId: lead.id, kind: 'admission', value: 'added' }]);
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
