import type { Admission, Payment } from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../platform/db/schema';
import { readBuyers } from './receipts/buyers';
import { studentUrl } from './student/student-link';
import type { AdmissionRow } from './tables';

function byAdmission<Row extends { admissionId: number }>(rows: Row[]): Map<number, Row[]> {
  const groups = new Map<number, Row[]>(rows.map(({ admissionId }) => [admissionId, []]));
  for (const row of rows) groups.get(row.admissionId)?.push(row);
  return groups;
}

/** Oldest first. */
async function showPayments(db: Db, which: Expression<SqlBool>): Promise<Payment[]> {
  const rows = await db
    .selectFrom('payments')
    .select(['payments.id', 'payments.admissionId', 'payments.kind', 'payments.amount', 'payments.createdAt'])
    .select(['paidChange', 'mode', 'reference', 'paidOn', 'reason', 'takenBy', 'recordedBy', 'reversesId'])
    .select(sql<string | null>`(select number from receipts where payment_id = payments.id)`.as('number'))
    .select(
      sql<boolean>`exists (select from payments later where later.reverses_id = payments.id)`.as(
        'isReversed',
      ),
    )
    .where(which)
    .orderBy('payments.id')
    .execute();
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function showPayment(db: Db, id: number): Promise<Payment> {
  const [payment] = await showPayments(db, sql`payments.id = ${id}`);
  if (!payment) throw new Error(`There is no payment ${id}.`);
  return payment;
}

/** Call it with the rows locked, or in one snapshot with them, so that the parts add up. */
export async function showAdmissions(db: Db, rows: AdmissionRow[], siteUrl: string): Promise<Admission[]> {
  const ids = rows.map(({ id }) => id);
  const payments = byAdmission(await showPayments(db, sql`payments.admission_id = any(${ids}::int[])`));
  const instalments = byAdmission(
    await db
      .selectFrom('instalments')
      .select(['admissionId', 'dueOn', 'amount', 'unpaid'])
      .where(sql<SqlBool>`admission_id = any(${ids}::int[]) and amount > 0`)
      .orderBy('position')
      .execute(),
  );
  const buyers = await readBuyers(db, ids);
  const twins = await db
    .selectFrom('admissions')
    .innerJoin('admissions as twin', (join) =>
      join.onRef('twin.leadId', '=', 'admissions.leadId').onRef('twin.batchId', '=', 'admissions.batchId'),
    )
    .select(['admissions.id', 'twin.id as twinId'])
    .where(sql<SqlBool>`admissions.id = any(${ids}::int[]) and twin.id < admissions.id`)
    .where(sql<SqlBool>`admissions.cancelled_at is null and twin.cancelled_at is null`)
    .orderBy('twin.id')
    .execute();

  return rows.map((row) => {
    const {
      id,
      leadId,
      interest,
      batchId,
      price,
      discountReason,
      amount,
      paid,
      refunded,
      isPaidKnown,
      balance,
    } = row;
    return {
      id,
      leadId,
      status: row.cancelledAt ? 'cancelled' : 'active',
      interest,
      batchId,
      price,
      discount: discountOf(row),
      discountReason,
      amount,
      paid,
      refunded,
      isPaidKnown,
      balance,
      instalments: (instalments.get(id) ?? []).map((one) => ({
        dueOn: one.dueOn,
        amount: one.amount,
        unpaid: one.unpaid,
      })),
      payments: payments.get(id) ?? [],
      duplicateOf: twins.find((twin) => twin.id === id)?.twinId ?? null,
      studentUrl: studentUrl(siteUrl, row.studentToken),
      buyer: buyers.get(id) ?? null,
      admittedAt: row.admittedAt.toISOString(),
      cancelledAt: row.cancelledAt?.toISOString() ?? null,
    };
  });
}

export async function showAdmission(db: Db, row: AdmissionRow, siteUrl: string): Promise<Admission> {
  const [admission] = await showAdmissions(db, [row], siteUrl);
  if (!admission) throw new Error(`Admission ${row.id} was not shown.`);
  return admission;
}

/** A refund is no discount. */
export function discountOf({
  price,
  amount,
  refunded,
}: Pick<AdmissionRow, 'price' | 'amount' | 'refunded'>): number {
  return price === null || amount === null ? 0 : Math.max(price - amount - refunded, 0);
}
