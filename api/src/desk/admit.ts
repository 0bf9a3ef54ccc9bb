// Admitting and cancelling, with the lead's status following.
import type { NewAdmission } from '@parkota/api-contract';
import { formatDay } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { backdate, earlierDay } from '../admissions/backdate';
import { addAdmission, cancelAdmission, correctAdmission } from '../admissions/change-admissions';
import { recordDeed } from '../admissions/history';
import { recordPayment, type Cashier } from '../admissions/ledger';
import { readAdmission } from '../admissions/load-admissions';
import { activeAdmissions } from '../admissions/read-admissions';
import { saveBuyer } from '../admissions/receipts/buyers';
import { discountOf } from '../admissions/show-admissions';
import type { AdmissionRow } from '../admissions/tables';
import { keepLeadsInPlace } from '../leads/intake/take-enquiries';
import { lockLead } from '../leads/load-leads';
import type { LeadRow } from '../leads/tables';
import type { Viewer } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { applyStatus } from './change-leads';

type Terms = Omit<NewAdmission, 'leadId' | 'payment' | 'basedOn'>;

const RECENT_MS = 30 * 86_400_000;

/** A lead that was only marked Won, and is now admitted properly, has bought one thing and not two. */
function isBareWinFor({ batchId, interest }: Terms, win: AdmissionRow): boolean {
  if (win.amount !== null) return false;
  if (win.batchId !== null) return win.batchId === batchId;
  const isRecent = Date.now() - win.admittedAt.getTime() < RECENT_MS;
  return isRecent && (!win.interest || !interest || win.interest === interest);
}

async function admit(transaction: Db, lead: LeadRow, terms: Terms, viewer: Viewer): Promise<number> {
  const bare = (await activeAdmissions(transaction, [lead.id])).find((win) => isBareWinFor(terms, win));
  if (bare) {
    await correctAdmission(transaction, { ...bare, isPaidKnown: true }, terms, viewer);
    return bare.id;
  }
  const admission = await addAdmission(transaction, lead, terms);
  const discount = discountOf(admission);
  const facts = `The fee is ${formatRupees(terms.amount)}${discount ? `, after a discount of ${formatRupees(discount)}` : ''}.`;
  const dated = terms.admittedOn ? ` It is dated ${formatDay(terms.admittedOn)}.` : '';
  await recordDeed(transaction, admission, viewer, {
    value: 'added',
    facts: facts + dated,
    reason: admission.discountReason,
  });
  return admission.id;
}

/** The first payment's faults are named apart from the fee's and the buyer's. */
function asFaultOfPayment(error: unknown): never {
  if (!(error instanceof HttpError) || !error.fields) throw error;
  const fields = Object.entries(error.fields).map(([name, fault]) => [
    name.startsWith('buyer.') ? name : `payment.${name}`,
    fault,
  ]);
  throw new HttpError(error.statusCode, error.message, Object.fromEntries(fields));
}

/** Filling in a win leaves their number as it was, so that is checked apart. */
function requireWinsAsSeen(wins: AdmissionRow[], seen: NonNullable<NewAdmission['basedOn']>): void {
  if (wins.some(({ id, amount }) => id === seen.withoutFeeId && amount !== null))
    throw new HttpError(409, 'The fee has been entered meanwhile, so nothing was saved. Look at it again.');
  if (wins.length !== seen.admissions)
    throw new HttpError(
      409,
      'Their admissions have changed since you saw them, so nothing was saved. Look at them again.',
    );
}

/** Answers with the admission's id. */
export async function admitLead(
  transaction: Db,
  { leadId, payment, basedOn, buyer, isOldDateConfirmed, ...terms }: NewAdmission,
  cashier: Cashier,
): Promise<number> {
  const { viewer } = cashier;
  await keepLeadsInPlace(transaction);
  const lead = await lockLead(transaction, leadId, viewer);
  if (basedOn) requireWinsAsSeen(await activeAdmissions(transaction, [leadId]), basedOn);
  const admittedOn = await earlierDay(transaction, terms.admittedOn, isOldDateConfirmed);
  const id = await admit(transaction, lead, { ...terms, admittedOn }, viewer);
  if (admittedOn) await backdate(transaction, id, admittedOn);
  await saveBuyer(transaction, id, buyer);
  await applyStatus(transaction, lead, { status: 'won' }, viewer);
  if (payment) {
    const admission = await readAdmission(transaction, id, 'system');
    await recordPayment(transaction, admission, payment, cashier).catch(asFaultOfPayment);
  }
  return id;
}

/** For an admission that the caller has locked. A lead that is Won, and has no other, becomes Lost. */
export async function endAdmission(
  transaction: Db,
  admission: AdmissionRow,
  viewer: Viewer,
  { reason, lostReason }: { reason?: string; lostReason: string },
): Promise<void> {
  await cancelAdmission(transaction, admission, viewer, reason);
  if (admission.leadId === null) return;
  const lead = await lockLead(transaction, admission.leadId, viewer);
  if (lead.status === 'won' && (await activeAdmissions(transaction, [lead.id])).length === 0)
    await applyStatus(transaction, lead, { status: 'lost', lostReason }, viewer);
}
