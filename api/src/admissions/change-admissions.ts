import type { LeadStatus, Sale } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { sql, type SqlBool } from 'kysely';
import { recordHistory, type Author } from '../leads/history';
import { changeState } from '../leads/state/change-state';
import type { LeadRow } from '../leads/tables';
import type { Db } from '../platform/db/schema';
import { invalid } from '../platform/http/errors';
import { activeAdmissions } from './read-admissions';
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
export async function admit(transaction: Db, { id, assigneeId }: LeadRow, sale: Sale): Promise<void> {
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

/** The admission that a sale is about, unless the sale names another course or batch. */
async function findSame(
  transaction: Db,
  lead: LeadRow,
  { batchId, ...sale }: Sale,
): Promise<AdmissionRow | undefined> {
  const admissions = await activeAdmissions(transaction, [lead.id]);
  const seated = admissions.find((admission) => batchId && admission.batchId === batchId);
  if (seated || admissions.length === 0) return seated;
  const course = batchId ? await reserveSeat(transaction, batchId, true) : sale.interest;
  return admissions.find(({ interest, askedAbout, batchId: seat }) => {
    // With no course on record, it is for what they had asked about; or for what is named while they are still Won.
    const isOfCourse =
      !course || (interest ? interest === course : lead.status === 'won' || askedAbout?.includes(course));
    return isOfCourse && !(batchId && seat);
  });
}

/** For a lead that is being set to Won. False when they are still a student, and no admission is added. */
export async function admitOnce(
  transaction: Db,
  lead: LeadRow,
  sale: Sale,
  author: Author,
): Promise<boolean> {
  const same = await findSame(transaction, lead, sale);
  if (!same) await admit(transaction, lead, sale);
  if (!same && lead.status === 'won')
    await recordHistory(transaction, author, [{ leadId: lead.id, kind: 'admission', value: 'added' }]);
  // A student's form that is left empty says nothing against what they bought before.
  const named = {
    amount: sale.amount ?? undefined,
    interest: sale.interest ?? undefined,
    batchId: sale.batchId ?? undefined,
  };
  if (same) await correctAdmission(transaction, lead, same, lead.status === 'won' ? sale : named, author);
  return !same;
}

/** After admissions have changed hands: a lead that is Won, and has none left, gets this status. */
export async function leaveWonIfUnadmitted(
  transaction: Db,
  id: number,
  state: { status: LeadStatus; lostReason?: string | null },
): Promise<void> {
  const unadmitted = await transaction
    .selectFrom('leads')
    .select('id')
    .where(sql<SqlBool>`id = ${id} and status = 'won'`)
    .where(
      sql<SqlBool>`not exists (select from admissions where lead_id = leads.id and cancelled_at is null)`,
    )
    .executeTakeFirst();
  if (unadmitted) await changeState(transaction, [{ id, ...state }], null);
}
