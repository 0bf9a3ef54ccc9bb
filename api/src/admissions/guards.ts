import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { HttpError, invalid } from '../platform/http/errors';
import type { AdmissionRow } from './tables';

/** A 409 that a form shows beside one input. */
export const conflict = (field: string, message: string): HttpError =>
  new HttpError(409, message, { [field]: message });

export function refuseFuture(field: string, day: string, today: string): void {
  if (day > today) throw invalid({ [field]: 'The date cannot be in the future.' });
}

export function requireActive({ cancelledAt }: AdmissionRow): void {
  if (cancelledAt)
    throw new HttpError(409, 'This admission is cancelled. Admit them again if they have come back.');
}

export function requireAsSeen({ paid }: AdmissionRow, basedOn?: { paid: number }): void {
  if (!basedOn || basedOn.paid === paid) return;
  throw new HttpError(
    409,
    `What is paid has become ${formatRupees(paid)} since you saw it, so nothing was saved. Look at the payments again.`,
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
