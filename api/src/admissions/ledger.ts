// Each function here takes an admission that the caller has locked, and answers with the new entry's id.
import type { NewPayment, NewRefund } from '@parkota/api-contract';
import { formatDay } from '@parkota/api-contract/rules/days';
import { MODE_NAMES } from '@parkota/api-contract/rules/fees';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { Insertable } from 'kysely';
import type { Viewer } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { invalid } from '../platform/http/errors';
import type { Storage } from '../platform/storage/storage';
import { checkDay, conflict, requireActive, requireAsSeen } from './guards';
import { recordDeed } from './history';
import { readToday } from './instalments';
import { saveBuyer } from './receipts/buyers';
import { issueReceipt } from './receipts/issue-receipt';
import { questionRepeat, tidyReference } from './references';
import { closeClaimsOf } from './student/claims';
import type { AdmissionRow, AdmissionTables } from './tables';

/** Whoever makes an entry, and what they make it with. */
export interface Cashier {
  viewer: Viewer;
  storage: Storage;
  requestKey?: string;
}

/** The only way into the ledger. */
export async function addEntry(
  transaction: Db,
  entry: Insertable<AdmissionTables['payments']>,
  { viewer, storage, requestKey }: Cashier,
): Promise<number> {
  const added = await transaction
    .insertInto('payments')
    .values({ recordedBy: viewer.username, requestKey, ...entry })
    .returningAll()
    .executeTakeFirstOrThrow();
  await closeClaimsOf(transaction, added);
  await issueReceipt(transaction, storage, added);
  return added.id;
}

async function moveMoney(
  transaction: Db,
  admission: AdmissionRow,
  kind: 'payment' | 'refund',
  given: NewPayment & { reason?: string },
  cashier: Cashier,
): Promise<number> {
  const [{ viewer }, today] = [cashier, await readToday(transaction)];
  const { amount, mode, reason, paidOn = today } = given;
  checkDay('paidOn', paidOn, today, given.isOldDateConfirmed);
  const reference = tidyReference(given.reference);
  if (reference && !given.isRepeatConfirmed) await questionRepeat(transaction, kind, reference, viewer);

  const facts = `${formatRupees(amount)}, ${MODE_NAMES[mode]}${paidOn === today ? '' : `, dated ${formatDay(paidOn)}`}.`;
  await recordDeed(transaction, admission, viewer, { value: kind, facts, reason });
  const taker = { takerId: viewer.id, takenBy: viewer.username };
  return addEntry(
    transaction,
    { admissionId: admission.id, kind, amount, mode, reference, paidOn, reason, ...taker },
    cashier,
  );
}

export function requireRoomFor({ amount: fee, paid }: AdmissionRow, amount: number, field = 'amount'): void {
  if (fee === null) throw conflict(field, 'This admission has no agreed fee yet. Enter that first.');
  if (amount <= fee - paid) return;
  throw invalid({
    [field]:
      fee === paid
        ? 'The fee is paid in full, so there is no balance.'
        : `${formatRupees(amount)} is more than the balance of ${formatRupees(fee - paid)}.`,
  });
}

export async function recordPayment(
  transaction: Db,
  admission: AdmissionRow,
  payment: NewPayment,
  cashier: Cashier,
): Promise<number> {
  requireActive(admission);
  await requireAsSeen(transaction, admission, payment.basedOn);
  requireRoomFor(admission, payment.amount);
  await saveBuyer(transaction, admission.id, payment.buyer);
  return moveMoney(transaction, admission, 'payment', payment, cashier);
}

/** The least that the admission has held at the end of any day from this one on. */
async function leastHeldSince(transaction: Db, { id, paid }: AdmissionRow, day: string): Promise<number> {
  const later = await transaction
    .selectFrom('payments')
    .select(({ fn }) => fn.sum<number>('paidChange').as('change'))
    .where('admissionId', '=', id)
    .where('paidOn', '>', day)
    .groupBy('paidOn')
    .orderBy('paidOn', 'desc')
    .execute();
  let [held, least] = [paid, paid];
  for (const { change } of later) least = Math.min(least, (held -= change));
  return least;
}

/** It lowers the agreed fee too, so nothing becomes due. A cancelled admission can be refunded. */
export async function recordRefund(
  transaction: Db,
  admission: AdmissionRow,
  refund: NewRefund,
  cashier: Cashier,
): Promise<number> {
  const { amount, paidOn } = refund;
  await requireAsSeen(transaction, admission, refund.basedOn);
  if (amount > admission.paid) {
    const hint = admission.isPaidKnown ? '' : ' Say first what was paid earlier.';
    throw invalid({
      amount: `${formatRupees(amount)} is more than the ${formatRupees(admission.paid)} that has been paid.${hint}`,
    });
  }
  if (paidOn && amount > (await leastHeldSince(transaction, admission, paidOn)))
    throw invalid({ paidOn: 'A refund cannot be dated before the money was paid.' });
  return moveMoney(transaction, admission, 'refund', refund, cashier);
}
