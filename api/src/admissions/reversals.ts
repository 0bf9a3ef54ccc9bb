import type { PaymentKind } from '@parkota/api-contract';
import { formatDay } from '@parkota/api-contract/rules/days';
import { formatRupees, MOST_RUPEES } from '@parkota/api-contract/rules/rupees';
import { pauseIntake } from '../leads/intake/take-enquiries';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { recordDeed } from './history';
import { readToday } from './instalments';
import { addEntry, type Cashier } from './ledger';
import { lockAdmission, readEntry } from './load-admissions';
import type { AdmissionRow, PaymentRow } from './tables';

const NAMES: Record<PaymentKind, string> = {
  payment: 'payment',
  opening: 'opening balance',
  refund: 'refund',
  'transfer-in': 'transfer',
  'transfer-out': 'transfer',
  reversal: 'reversal',
};

async function whyNot(
  transaction: Db,
  entry: PaymentRow,
  admission: AdmissionRow,
): Promise<string | undefined> {
  if (entry.kind === 'reversal')
    return 'A reversal cannot be reversed. Record the payment or the refund again.';
  const reversal = transaction.selectFrom('payments').select('id').where('reversesId', '=', entry.id);
  if (await reversal.executeTakeFirst()) return `This ${NAMES[entry.kind]} has been reversed already.`;
  const [paid, fee] = [admission.paid - entry.paidChange, (admission.amount ?? 0) + entry.refunded];
  if (paid < 0)
    return `Only ${formatRupees(admission.paid)} of this money is left: the rest was refunded, or moved to another admission. Reverse that entry first.`;
  if (fee > MOST_RUPEES) return `The agreed fee would pass ${formatRupees(MOST_RUPEES)}. Lower it first.`;
  return paid > fee
    ? 'The admission that this money came from has too low a fee to take it back.'
    : undefined;
}

/** Dated today, so that the report of the entry's own day stays as it was. */
async function reverse(
  transaction: Db,
  entry: PaymentRow,
  reason: string,
  cashier: Cashier,
): Promise<number> {
  const { id, admissionId, kind, amount, mode, takerId, takenBy } = entry;
  const admission = await lockAdmission(transaction, admissionId, cashier.viewer);
  const refusal = await whyNot(transaction, entry, admission);
  if (refusal) throw new HttpError(409, refusal);
  const facts = `The ${NAMES[kind]} of ${formatRupees(amount)}, dated ${formatDay(entry.paidOn)}.`;
  await recordDeed(transaction, admission, cashier.viewer, { value: 'reversal', facts, reason });
  const reversal = { reversesId: id, reversedKind: kind, reason, paidOn: await readToday(transaction) };
  return addEntry(
    transaction,
    { ...reversal, kind: 'reversal', admissionId, amount, mode, takerId, takenBy },
    cashier,
  );
}

/** Undoes a mistake with a further entry. A transfer is undone at both of its ends. */
export async function reverseEntry(
  transaction: Db,
  id: number,
  reason: string,
  cashier: Cashier,
): Promise<number> {
  const entry = await readEntry(transaction, id);
  if (entry.otherAdmissionId !== null) {
    // The two ends may be two leads' by now.
    await pauseIntake(transaction);
    const otherEnd = await transaction
      .selectFrom('payments')
      .selectAll()
      .where((eb) =>
        eb.and({
          admissionId: entry.otherAdmissionId ?? undefined,
          otherAdmissionId: entry.admissionId,
          createdAt: entry.createdAt,
        }),
      )
      .executeTakeFirstOrThrow();
    await reverse(transaction, otherEnd, reason, { ...cashier, requestKey: undefined });
  }
  return reverse(transaction, entry, reason, cashier);
}
