import type { Account, WalkIn } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Actor } from '../history';
import { readEnquiry } from '../intake/read-enquiry';
import { takeEnquiry } from '../intake/take-enquiries';
import { enquiriesOf } from '../merge-split/take-out';
import { changeLeads } from './change-leads';
import { lockLead } from './lock-leads';

/** Whoever adds a walk-in has spoken to them: the lead is Contacted, and theirs unless it is someone's already. */
export async function welcomeWalkIn(
  transaction: Db,
  leadId: number,
  enquiryId: string,
  actor: Actor,
): Promise<void> {
  const { status, assigneeId } = await lockLead(transaction, leadId);
  const change = {
    status: status === 'new' ? 'contacted' : status,
    assigneeId: assigneeId ?? (actor === 'system' ? null : actor.id),
  };
  await changeLeads(transaction, [leadId], change, actor, { enquiryId });
}

/** Joins a known person as any enquiry does, unless staff say that it is someone else. */
export async function addWalkIn(
  transaction: Db,
  { source, isNewPerson, leadId: chosenId, ...fields }: WalkIn,
  account: Account,
): Promise<number> {
  const enquiry = readEnquiry({ ...fields, form: 'walk-in', utm_source: source });
  const [joined] = chosenId ? await enquiriesOf(transaction, chosenId) : [];
  const { id, leadId, outcome } = await takeEnquiry(transaction, {
    enquiry: { ...enquiry, channel: 'walk-in', addedBy: account.id, spamReason: null },
    joins: joined?.id,
    amongLeadsUpTo: isNewPerson ? 0 : undefined,
  });
  if (leadId === null) throw new HttpError(409, 'This walk-in was added just now, and is under Spam.');
  if (outcome !== 'repeat') await welcomeWalkIn(transaction, leadId, id, account);
  return leadId;
}
