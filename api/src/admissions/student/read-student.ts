import type { Billing, Instalment } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { firstNameOf } from '../../leads/first-name';
import { visibleLeads } from '../../leads/load-leads';
import type { Db } from '../../platform/db/schema';
import { describeSale, type SaleDescription } from '../describe-sale';
import { readToday } from '../instalments';
import { readBilling } from '../receipts/billing';
import { sumOf } from '../receipts/tax';
import type { AdmissionRow, PaymentRow } from '../tables';
import { afterPaying, nextDueOf, readPlan, type NextDue } from './next-due';

export type StudentAdmission = AdmissionRow & { leadId: number; name: string };

/** All that the page may show. Staff's names, their reasons and the lead's contacts are not in it. */
export interface Student {
  admission: Pick<AdmissionRow, 'id' | 'amount' | 'paid' | 'balance' | 'cancelledAt' | 'studentToken'>;
  firstName: string;
  sale: SaleDescription;
  payee: Pick<Billing, 'legalName' | 'upiId'>;
  today: string;
  plan: Instalment[];
  /** Without what they say that they have paid, so that they are not asked for it twice. */
  next: NextDue | undefined;
  entries: (Pick<PaymentRow, 'id' | 'kind' | 'paidChange' | 'paidOn' | 'mode'> & { number: string | null })[];
  claims: { amount: number; reference: string; status: string }[];
}

/** Nothing for a link that was replaced, or whose person is erased. */
export function findByToken(
  db: Db,
  token: string,
  { locks = false } = {},
): Promise<StudentAdmission | undefined> {
  const found = visibleLeads(db, 'system')
    .innerJoin('admissions', 'admissions.leadId', 'leads.id')
    .selectAll('admissions')
    .select('name')
    .$narrowType<{ leadId: number }>()
    .where('studentToken', '=', /^[\da-f]{32}/.exec(token)?.[0] ?? '');
  return (locks ? found.forUpdate('admissions') : found).executeTakeFirst();
}

export async function readStudent(db: Db, admission: StudentAdmission): Promise<Student> {
  const [today, plan] = [await readToday(db), await readPlan(db, admission.id)];
  const entries = await db
    .selectFrom('payments')
    .leftJoin('receipts', 'paymentId', 'payments.id')
    .select(['id', 'payments.kind', 'paidChange', 'paidOn', 'mode', 'number'])
    .where('admissionId', '=', admission.id)
    .orderBy('id', 'desc')
    .execute();
  // One that was turned down shows until they try again, or a payment is recorded.
  const claims = await db
    .selectFrom('paymentClaims as claims')
    .select(['amount', 'reference', 'status'])
    .where('admissionId', '=', admission.id)
    .where(
      sql<SqlBool>`(status = 'waiting' or status = 'declined' and not exists (
        select from payment_claims later where later.admission_id = claims.admission_id and later.id > claims.id
        union all select from payments where payments.admission_id = claims.admission_id and payments.created_at > claims.created_at
      ))`,
    )
    .orderBy('id')
    .execute();
  const waiting = claims.filter(({ status }) => status === 'waiting');
  return {
    admission,
    firstName: firstNameOf(admission.name),
    sale: await describeSale(db, admission),
    payee: await readBilling(db),
    today,
    plan,
    next: nextDueOf(afterPaying(plan, sumOf(waiting, 'amount')), today),
    entries,
    claims,
  };
}
