import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';
import { cancelAdmission } from './change-admissions';
import { conflict, requireActive } from './guards';
import { recordDeed } from './history';
import { readToday } from './instalments';
import { addEntry, type Cashier } from './ledger';
import { lockAdmission, readAdmission } from './load-admissions';

/** For one student admitted twice. The other admission is cancelled, and what was paid for it counts towards this one. */
export async function combineAdmissions(
  transaction: Db,
  id: number,
  otherId: number,
  cashier: Cashier,
): Promise<void> {
  const { viewer } = cashier;
  const kept = await lockAdmission(transaction, id, viewer);
  const { leadId } = await readAdmission(transaction, otherId, viewer);
  if (id === otherId || leadId === null || leadId !== kept.leadId)
    throw invalid({ otherId: 'Choose another admission of the same lead. Merge the two leads first.' });
  const other = await lockAdmission(transaction, otherId, viewer);
  requireActive(kept);
  if (other.cancelledAt && other.paid === 0)
    throw new HttpError(409, 'The other admission is cancelled already, and holds no money.');
  if (kept.paid + other.paid > (kept.amount ?? 0)) {
    throw conflict(
      'otherId',
      `Together they hold ${formatRupees(kept.paid + other.paid)}, which is more than this admission's fee. Reverse any payment that was recorded twice, or change the fee.`,
    );
  }

  if (other.paid > 0) {
    const moved = { amount: other.paid, paidOn: await readToday(transaction) };
    await addEntry(
      transaction,
      { ...moved, kind: 'transfer-out', admissionId: otherId, otherAdmissionId: id },
      cashier,
    );
    await addEntry(
      transaction,
      { ...moved, kind: 'transfer-in', admissionId: id, otherAdmissionId: otherId },
      cashier,
    );
  }
  if (!other.cancelledAt) await cancelAdmission(transaction, { ...other, paid: 0 }, viewer);
  const facts = `Admission ${otherId} was joined to it, with ${formatRupees(other.paid)} paid.`;
  await recordDeed(transaction, kept, viewer, { value: 'combined', facts });
}
