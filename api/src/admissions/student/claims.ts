import type { PaymentClaim } from '@parkota/api-contract';
import { formatRupees, readRupees } from '@parkota/api-contract/rules/rupees';
import { sql, type SqlBool } from 'kysely';
import { TODAY } from '../../content/site/site-days';
import { visibleLeads } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { publish } from '../../platform/outbox/events';
import type { AdmissionRow, PaymentRow } from '../tables';

const MOST_WAITING = 3;
const MOST_IN_A_WEEK = 10;
const MOST_LISTED = 1000;

/** As a student typed it. */
export interface TypedClaim {
  amount: string;
  reference: string;
}

function readClaim(typed: TypedClaim, balance: number): { amount: number; reference: string } {
  const reference = typed.reference
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/^(utr|upi|ref|txn|transaction|no|number|id|\.)+[:#]+/i, '');
  if (!/^(?=.*\d)[a-z\d/-]{6,40}$/i.test(reference))
    throw invalid({ reference: 'Give the reference from your bank or UPI app: 6 to 40 letters and digits.' });
  const amount = readRupees(typed.amount);
  if (typeof amount !== 'number') throw invalid({ amount: `${amount.fault}.` });
  if (amount === 0) throw invalid({ amount: 'Give the amount that you paid.' });
  if (amount > balance)
    throw invalid({ amount: `That is more than your balance of ${formatRupees(balance)}.` });
  return { amount, reference };
}

/** For an admission that the caller has locked. The same reference again changes nothing. */
export async function addClaim(
  transaction: Db,
  { id, leadId, balance }: AdmissionRow & { leadId: number },
  typed: TypedClaim,
): Promise<void> {
  if (!balance) throw new HttpError(409, 'Nothing is due, so there is no payment to tell us of.');
  const claim = readClaim(typed, balance);
  const key = claim.reference.replace(/\W/g, '').toUpperCase();
  const recorded = await transaction
    .selectFrom('payments')
    .select('id')
    .where(sql<SqlBool>`admission_id = ${id} and reference_key = ${key} and kind = 'payment'`)
    .where(sql<SqlBool>`not exists (select from payments later where later.reverses_id = payments.id)`)
    .executeTakeFirst();
  if (recorded) throw invalid({ reference: 'We have this payment already. Its receipt is on this page.' });

  const recent = await transaction
    .selectFrom('paymentClaims')
    .select(['status', 'referenceKey'])
    .where('admissionId', '=', id)
    .where(sql<SqlBool>`(status = 'waiting' or created_at > now() - interval '7 days')`)
    .execute();
  const waiting = recent.filter(({ status }) => status === 'waiting');
  if (waiting.some(({ referenceKey }) => referenceKey === key)) return;
  if (waiting.length >= MOST_WAITING)
    throw new HttpError(
      429,
      `We are still checking ${MOST_WAITING} payments of yours. Please wait for those.`,
    );
  if (recent.length >= MOST_IN_A_WEEK)
    throw new HttpError(429, `This page takes ${MOST_IN_A_WEEK} payments in a week. Please talk to us.`);
  await transaction
    .insertInto('paymentClaims')
    .values({ ...claim, admissionId: id, paidOn: TODAY })
    .execute();
  await publish(transaction, 'payment-claimed', [{ leadId }]);
}

/** When the desk records the payment by hand, the student's word for it need not wait any longer. */
export async function closeClaimsOf(
  transaction: Db,
  { kind, admissionId, referenceKey }: PaymentRow,
): Promise<void> {
  if (kind !== 'payment' || !referenceKey) return;
  await transaction
    .updateTable('paymentClaims')
    .set({ status: 'confirmed' })
    .where((eb) => eb.and({ admissionId, referenceKey, status: 'waiting' as const }))
    .execute();
}

/** Those that wait, oldest first. */
export async function listClaims(db: Db, viewer: Viewer, leadId?: number): Promise<PaymentClaim[]> {
  const leads = visibleLeads(db, viewer);
  const claims = await (leadId ? leads.where('leads.id', '=', leadId) : leads)
    .innerJoin('admissions', 'admissions.leadId', 'leads.id')
    .innerJoin('paymentClaims as claims', 'claims.admissionId', 'admissions.id')
    .select(['claims.id', 'admissionId', 'leads.id as leadId', 'name'])
    .select(['claims.amount', 'reference', 'paidOn', 'claims.createdAt'])
    .where('claims.status', '=', 'waiting')
    .orderBy('claims.id')
    .limit(MOST_LISTED)
    .execute();
  return claims.map((claim) => ({ ...claim, createdAt: claim.createdAt.toISOString() }));
}
