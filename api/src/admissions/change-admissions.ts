import type { AdmissionChange, Sale } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { sql, type SqlBool } from 'kysely';
import { isDeepStrictEqual } from 'node:util';
import type { Author } from '../leads/history';
import type { LeadRow } from '../leads/tables';
import type { Db } from '../platform/db/schema';
import { invalid } from '../platform/http/errors';
import { conflict, requireActive } from './guards';
import { recordDeed } from './history';
import { checkPlan, dropPlan, fitPlan, readPlan, readToday, writePlan } from './instalments';
import { activeAdmissions } from './read-admissions';
import { reserveSeat } from './seats';
import { discountOf } from './show-admissions';
import type { AdmissionRow } from './tables';

type Sold = Pick<AdmissionRow, 'amount' | 'interest' | 'batchId'>;
type Priced = Pick<AdmissionRow, 'price' | 'discountReason'>;

/** What is left out stays as it was. */
type Terms = Sale & Pick<AdmissionChange, 'price' | 'discountReason' | 'instalments'>;

const NOTHING = {
  amount: null,
  interest: null,
  batchId: null,
  price: null,
  discountReason: null,
  refunded: 0,
};

/** The enquiry that last reopened a lead, or else its first. */
const CREDITED = sql<string>`(
  select enquiries.id from enquiries join leads on leads.id = enquiries.lead_id where leads.id = admissions.lead_id
  order by enquiries.id is not distinct from reopened_by desc, enquiries.created_at, serial limit 1
)`;

export const amountInWords = ({ amount }: Sold): string =>
  amount === null ? 'no amount' : formatRupees(amount);

async function checkSale(transaction: Db, leadId: number | null, sale: Sale, was: Sold): Promise<Sold> {
  const { amount = was.amount, interest = was.interest, batchId = was.batchId } = sale;
  if (batchId === null || (batchId === was.batchId && interest === was.interest))
    return { amount, interest, batchId };
  const own = leadId && batchId !== was.batchId ? await activeAdmissions(transaction, [leadId]) : [];
  if (own.some((admission) => admission.batchId === batchId))
    throw conflict('batchId', 'They have a seat in this batch already.');
  const course = await reserveSeat(transaction, batchId, batchId === was.batchId);
  if (sale.interest && sale.interest !== course)
    throw invalid({ batchId: 'This batch is of another course.' });
  return { amount, interest: course, batchId };
}

/** Whoever names a price explains a fee below it. */
function checkPrice(terms: Terms, was: Priced & Pick<AdmissionRow, 'amount' | 'refunded'>): Priced {
  const { amount = was.amount, price = was.price, discountReason = was.discountReason } = terms;
  const discount = discountOf({ amount, price, refunded: was.refunded });
  if (discount > 0 && !discountReason && (terms.price !== undefined || terms.discountReason !== undefined))
    throw invalid({ discountReason: `Say why the fee is ${formatRupees(discount)} below the price.` });
  return { price, discountReason: discountReason || null };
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
export async function addAdmission(transaction: Db, lead: LeadRow, terms: Terms): Promise<AdmissionRow> {
  const sold = await checkSale(transaction, lead.id, terms, NOTHING);
  const fee = sold.amount;
  const admission = await transaction
    .insertInto('admissions')
    .values({
      ...sold,
      ...checkPrice(terms, NOTHING),
      isPaidKnown: fee !== null,
      leadId: lead.id,
      earnerId: lead.assigneeId,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (fee !== null) await replan(transaction, admission.id, fee, terms);
  await recomputeAttribution(transaction, [lead.id]);
  return admission;
}

/** True if the plan is now another. */
async function replan(transaction: Db, id: number, fee: number, { instalments }: Terms): Promise<boolean> {
  const was = await readPlan(transaction, id);
  const plan = instalments?.length
    ? checkPlan(instalments, fee)
    : fitPlan(was, fee, await readToday(transaction));
  await writePlan(transaction, id, plan);
  return !isDeepStrictEqual(plan, was);
}

/** For an admission that the caller has locked. */
export async function correctAdmission(
  transaction: Db,
  was: AdmissionRow,
  terms: Terms,
  author: Author,
): Promise<void> {
  requireActive(was);
  const sold = await checkSale(transaction, was.leadId, terms, was);
  const [fee, priced] = [sold.amount, checkPrice(terms, was)];
  if ((fee ?? 0) < was.paid) {
    throw invalid({
      amount: `${formatRupees(was.paid)} has been paid, so the fee cannot be less. The owner can refund a part, which lowers the fee too.`,
    });
  }
  if (fee === null && was.refunded > 0)
    throw invalid({ amount: 'An admission with a refund must keep its fee.' });
  const isPaidKnown = was.isPaidKnown && fee !== null;
  if (terms.instalments?.length && !isPaidKnown)
    throw conflict(
      'instalments',
      'Say first what has been paid so far. The instalments can be given with it.',
    );
  const isReplanned = isPaidKnown && (await replan(transaction, was.id, fee, terms));
  if (!isPaidKnown) await dropPlan(transaction, was.id);

  const isRepriced = priced.price !== was.price || priced.discountReason !== was.discountReason;
  const changes = [
    fee !== was.amount && `From ${amountInWords(was)} to ${amountInWords(sold)}.`,
    isRepriced && 'The price or the discount changed.',
    isReplanned && terms.instalments && 'The instalments changed.',
    sold.interest !== was.interest && 'The course or service changed.',
    sold.batchId !== was.batchId && 'The batch changed.',
  ].filter(Boolean);
  if (changes.length === 0) return;
  await transaction
    .updateTable('admissions')
    .set({ ...sold, ...priced, isPaidKnown, importId: null })
    .where('id', '=', was.id)
    .execute();
  const reason = isRepriced ? priced.discountReason : null;
  await recordDeed(transaction, was, author, { value: 'changed', facts: changes.join(' '), reason });
}

/** Its seat is free again, nothing is due, and its fee leaves Results. Its payments stay as they are. */
export async function cancelAdmission(
  transaction: Db,
  admission: AdmissionRow,
  author: Author,
  reason?: string,
): Promise<void> {
  await transaction
    .updateTable('admissions')
    .set({ cancelledAt: sql`now()` })
    .where('id', '=', admission.id)
    .execute();
  const paid = admission.paid > 0 ? `, of which ${formatRupees(admission.paid)} is paid` : '';
  const facts = `It had ${amountInWords(admission)}${paid}.`;
  await recordDeed(transaction, admission, author, { value: 'cancelled', facts, reason });
}
