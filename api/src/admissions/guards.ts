import type { SeenAdmission } from '@parkota/api-contract';
import { formatDay } from '@parkota/api-contract/rules/days';
import { FEE_LIMITS, isOldDate } from '@parkota/api-contract/rules/fees';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';
import { readPlan } from './instalments';
import type { AdmissionRow } from './tables';

/** A 409 that a form shows beside one input. */
export const conflict = (field: string, message: string): HttpError =>
  new HttpError(409, message, { [field]: message });

export function checkDay(field: string, day: string, today: string, isOldDateConfirmed?: boolean): void {
  if (day > today) throw invalid({ [field]: 'The date cannot be in the future.' });
  if (isOldDate(day, today) && !isOldDateConfirmed)
    throw invalid({
      [field]: `${formatDay(day)} is more than ${FEE_LIMITS.daysBack} days ago. Check the year, and confirm it if it is right.`,
    });
}

export function requireActive({ cancelledAt }: AdmissionRow): void {
  if (cancelledAt)
    throw new HttpError(409, 'This admission is cancelled. Admit them again if they have come back.');
}

export async function requireAsSeen(transaction: Db, now: AdmissionRow, seen?: SeenAdmission): Promise<void> {
  if (!seen) return;
  const { paid, amount = now.amount, isPaidKnown = now.isPaidKnown, instalments } = seen;
  if (isPaidKnown !== now.isPaidKnown)
    throw new HttpError(
      409,
      'What was paid has been entered meanwhile, so nothing was saved. Look at it again.',
    );
  const isReplanned = instalments && !isDeepStrictEqual(instalments, await readPlan(transaction, now.id));
  if (amount !== now.amount || isReplanned)
    throw new HttpError(
      409,
      'The fee or the plan has been changed meanwhile, so nothing was saved. Look at it again.',
    );
  if (paid !== now.paid)
    throw new HttpError(
      409,
      `What is paid has become ${formatRupees(now.paid)} since you saw it, so nothing was saved. Look at the payments again.`,
    );
}

/** For whatever would cancel an admission on the way to something else. */
export function requireNoMoney({ paid }: AdmissionRow): void {
  if (paid === 0) return;
  throw new HttpError(
    409,
    `${formatRupees(paid)} has been paid for this admission, so nothing was changed. To end it, open the lead's fees and choose "Cancel admission". The owner can refund the money there.`,
  );
}
