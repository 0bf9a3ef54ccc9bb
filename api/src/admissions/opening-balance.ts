import type { OpeningBalance } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { readSettings } from '../content/site/settings';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';
import { correctAdmission } from './change-admissions';
import { requireAsSeen } from './guards';
import { recordDeed } from './history';
import { checkPlan, readToday, writePlan } from './instalments';
import { addEntry, requireRoomFor, type Cashier } from './ledger';
import { readAdmission } from './load-admissions';
import type { AdmissionRow } from './tables';

/**
 * Says what was paid before the fee book, after which the rest is due. It has no receipt and is not money collected, so
 * only the owner may add one to an admission whose payments are known.
 */
export async function recordOpeningBalance(
  transaction: Db,
  was: AdmissionRow,
  { paid, amount, instalments, dueOn, basedOn }: OpeningBalance,
  cashier: Cashier,
): Promise<void> {
  const { viewer } = cashier;
  await requireAsSeen(transaction, was, basedOn);
  if (was.isPaidKnown && viewer.role !== 'owner')
    throw new HttpError(409, 'What was paid earlier is on record already. Only the owner can correct it.');
  if (amount !== undefined && amount !== was.amount)
    await correctAdmission(transaction, was, { amount }, viewer);
  const admission = await readAdmission(transaction, was.id, 'system');
  const { id, amount: fee } = admission;
  if (fee === null) throw invalid({ amount: 'Give the agreed fee too.' });
  requireRoomFor(admission, paid, 'paid');

  const admittedOn = dayOf(admission.admittedAt, (await readSettings(transaction)).timeZone);
  await transaction
    .updateTable('admissions')
    .set({ isPaidKnown: true, importId: null })
    .where('id', '=', id)
    .execute();
  if (instalments) await writePlan(transaction, id, checkPlan(instalments, fee));
  else if (dueOn || !was.isPaidKnown) {
    const rest = { dueOn: dueOn ?? (await readToday(transaction)), amount: fee - admission.paid - paid };
    const earlier = { dueOn: admittedOn < rest.dueOn ? admittedOn : rest.dueOn, amount: fee - rest.amount };
    await writePlan(
      transaction,
      id,
      [earlier, rest].filter((instalment) => instalment.amount > 0),
    );
  }
  await recordDeed(transaction, admission, viewer, {
    value: 'opening',
    facts: `${formatRupees(paid)} was paid earlier.`,
  });
  if (paid > 0)
    await addEntry(
      transaction,
      { admissionId: id, kind: 'opening', amount: paid, paidOn: admittedOn },
      cashier,
    );
}
