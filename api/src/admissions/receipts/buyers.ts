import type { Buyer, NewBuyer } from '@parkota/api-contract';
import { stateOfGstin } from '@parkota/api-contract/rules/gst';
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';

export const NO_BUYER: Buyer = { name: '', address: '', state: '', gstin: '' };

/** By admission. Most have none, and are billed to the lead's own name. */
export async function readBuyers(db: Db, admissionIds: number[]): Promise<Map<number, Buyer>> {
  const rows = await db
    .selectFrom('buyers')
    .selectAll()
    .where(sql<SqlBool>`admission_id = any(${admissionIds}::int[])`)
    .execute();
  return new Map(rows.map(({ admissionId, ...buyer }) => [admissionId, buyer]));
}

/** For the receipts that are issued from now on. Null goes back to the lead's own name. */
export async function saveBuyer(
  transaction: Db,
  admissionId: number,
  given?: NewBuyer | null,
): Promise<void> {
  if (given === undefined) return;
  await transaction.deleteFrom('buyers').where('admissionId', '=', admissionId).execute();
  const buyer = { ...NO_BUYER, ...given };
  if (!Object.values(buyer).some(Boolean)) return;
  await transaction
    .insertInto('buyers')
    .values({ ...buyer, admissionId, state: stateOfGstin(buyer.gstin) || buyer.state })
    .execute();
}
