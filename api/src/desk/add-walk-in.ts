import type { WalkIn } from '@parkota/api-contract';
import { takeEnquiry } from '../leads/intake/take-enquiries';
import { enquiriesOf, lockLead, visibleLeads } from '../leads/load-leads';
import { planNextStep } from '../leads/plan';
import { isClosed, reopenLead } from '../leads/state/change-state';
import { mayOpen, notTheirs, type Actor, type Viewer } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { publish } from '../platform/outbox/events';
import { applyChange } from './change-leads';
import { readWalkIn } from './read-walk-in';

/** Whoever adds a walk-in has spoken to them: the lead is Contacted, and theirs unless it is someone's already. */
export async function welcomeWalkIn(
  transaction: Db,
  leadId: number,
  enquiryId: string,
  adder: Actor,
): Promise<void> {
  const lead = await lockLead(transaction, leadId, 'system');
  const change = {
    status: lead.status === 'new' ? ('contacted' as const) : undefined,
    assigneeId: lead.assigneeId || adder === 'system' ? undefined : adder.id,
  };
  await applyChange(transaction, lead, change, adder, { enquiryId });
  await planNextStep(transaction, leadId, { enquiryId });
}

async function enquiryToJoin(transaction: Db, leadId: number, viewer: Viewer): Promise<string | undefined> {
  const chosen = await visibleLeads(transaction, 'system')
    .select('assigneeId')
    .where('id', '=', leadId)
    .executeTakeFirst();
  if (chosen && !mayOpen(viewer, chosen)) throw notTheirs();
  return chosen && (await enquiriesOf(transaction, leadId))[0]?.id;
}

/**
 * Joins a known person as any enquiry does, unless staff say that it is someone else. A colleague's lead or a
 * customer, if the adder may not open it, gains the enquiry and nothing more, and its counsellor or the owner is told.
 */
export async function addWalkIn(
  transaction: Db,
  { isNewPerson, leadId: chosenId, ...fields }: WalkIn,
  viewer: Viewer,
): Promise<number> {
  const enquiry = await readWalkIn(transaction, fields);
  const { id, leadId, outcome } = await takeEnquiry(transaction, {
    enquiry: { ...enquiry, channel: 'walk-in', addedBy: viewer.id, spamReason: null },
    joins: chosenId ? await enquiryToJoin(transaction, chosenId, viewer) : undefined,
    isNewPerson,
    reopens: false,
  });
  if (leadId === null) throw new HttpError(409, 'This lead was added just now, and is under Spam.');
  if (outcome === 'repeat') return leadId;

  const lead = await lockLead(transaction, leadId, 'system');
  if (!mayOpen(viewer, lead) && (lead.assigneeId !== null || lead.status === 'won')) {
    await publish(transaction, 'walk-in-passed-on', [{ enquiryId: id }]);
    return leadId;
  }
  if (isClosed(lead.status)) await reopenLead(transaction, leadId, id);
  await welcomeWalkIn(transaction, leadId, id, viewer);
  return leadId;
}
