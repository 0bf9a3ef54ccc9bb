import type { Account, Billing, BillingChange } from '@parkota/api-contract';
import { INVENTED } from '../../content/site/launch';
import { readSettings } from '../../content/site/settings';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';

const AT_FIRST = {
  gstin: null,
  upiId: null,
  /** Commercial training and coaching. */
  trainingCode: '999293',
  /** Information technology consulting and support. */
  servicesCode: '998313',
  taxRate: 18,
  sendsReminders: false,
};

/** Until the owner saves it, the site's name and its first real address stand in. */
export async function readBilling(db: Db): Promise<Billing> {
  const saved = await db.selectFrom('billing').selectAll().executeTakeFirst();
  if (saved) return saved;
  const { name, addresses } = await readSettings(db);
  const real = addresses.find(({ address }) => !INVENTED.test(address));
  return { ...AT_FIRST, legalName: name, address: real?.address ?? '' };
}

export async function saveBilling(
  transaction: Db,
  change: BillingChange,
  account: Account,
): Promise<Billing> {
  const row = {
    ...(await readBilling(transaction)),
    ...change,
    gstin: change.gstin || null,
    upiId: change.upiId || null,
  };
  await transaction
    .insertInto('billing')
    .values(row)
    .onConflict((conflict) => conflict.column('isOnly').doUpdateSet(row))
    .execute();
  const detail = `GSTIN ${row.gstin ?? 'none'}, UPI ID ${row.upiId ?? 'none'}`;
  await recordAudit(transaction, account, 'changed-billing', detail);
  return row;
}
