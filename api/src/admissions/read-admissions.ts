import type { BatchIntake, Win } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { readLists } from '../content/site/lists';
import type { Db } from '../platform/db/schema';
import type { AdmissionRow } from './tables';

/** With the interests of the enquiry that has its credit. */
export type ActiveAdmission = AdmissionRow & { askedAbout: string[] | null };

/** Newest first. */
export function activeAdmissions(db: Db, leadIds: number[]): Promise<ActiveAdmission[]> {
  return db
    .selectFrom('admissions')
    .selectAll()
    .select(sql<string[] | null>`(select interests from enquiries where id = enquiry_id)`.as('askedAbout'))
    .where(sql<SqlBool>`lead_id = any(${leadIds}::int[]) and cancelled_at is null`)
    .orderBy('admittedAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

/** Those of these leads who are admitted, or who have an entry in the ledger. */
export async function studentsAmong(db: Db, leadIds: number[]): Promise<Set<number | null>> {
  const rows = await db
    .selectFrom('admissions')
    .select('leadId')
    .where(sql<SqlBool>`lead_id = any(${leadIds}::int[])`)
    .where(
      sql<SqlBool>`(cancelled_at is null or exists (select from payments where admission_id = admissions.id))`,
    )
    .execute();
  return new Set(rows.map(({ leadId }) => leadId));
}

export function toWin({ id, enquiryId, amount, interest, batchId, admittedAt }: AdmissionRow): Win {
  return { id, enquiryId, amount, interest, batchId, wonAt: admittedAt.toISOString() };
}

/** Every batch, by date, with the seats that are taken. With `earnerId`, the rupees are only that person's. */
export async function listBatches(db: Db, earnerId?: number): Promise<BatchIntake[]> {
  const isCounted = earnerId ? sql`earner_id = ${earnerId}` : sql`true`;
  const sold = await db
    .selectFrom('admissions')
    .select(['batchId', sql<number>`count(*)`.as('taken')])
    .select(sql<number | null>`sum(amount) filter (where ${isCounted})`.as('revenue'))
    .where(sql<SqlBool>`batch_id is not null and cancelled_at is null`)
    .groupBy('batchId')
    .execute();
  return (await readLists(db)).batches.map(({ id, course, interest, date, capacity, sample }) => {
    const its = sold.find(({ batchId }) => batchId === id);
    return {
      id,
      course,
      interest,
      date,
      capacity,
      sample,
      taken: its?.taken ?? 0,
      revenue: its?.revenue ?? 0,
    };
  });
}
