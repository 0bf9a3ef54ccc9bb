import { leaveWonIfUnadmitted } from '../../admissions/wins';
import { listAssignees } from '../../leads/assignees';
import { recordHistory } from '../../leads/history';
import { enquiriesOf, lockEnquiry, lockLead } from '../../leads/load-leads';
import type { EnquiryRow } from '../../leads/tables';
import { mayOpen, viewerOf, type Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { welcomeWalkIn } from '../add-walk-in';
import { applyChange } from '../change-leads';
import { familyOf, link, linkedTo, unlink } from './links';
import { recordUnmerge } from './merge-leads';
import { moveEnquiry } from './move-enquiry';

export interface Parted {
  /** The lead that has the enquiry alone. */
  ownId: number;
  /** The lead that has all the rest. */
  restId: number;
  /** False when the enquiry has the lead back that it had before a merge. */
  isNew: boolean;
}

/** A walk-in who joined a lead that was already in hand changed nothing there, and does so now. */
async function welcomeIfWalkIn(transaction: Db, leadId: number, enquiry?: EnquiryRow): Promise<void> {
  if (enquiry?.channel !== 'walk-in') return;
  const adder = (await listAssignees(transaction)).find(({ id }) => id === enquiry.addedBy);
  const actor = adder ? await viewerOf(transaction, { ...adder, role: 'counsellor' }) : 'system';
  await welcomeWalkIn(transaction, leadId, enquiry.id, actor);
}

async function beginOwnLead(
  transaction: Db,
  leadId: number,
  enquiry: EnquiryRow,
  own: EnquiryRow[],
): Promise<Parted> {
  const ownId = await moveEnquiry(transaction, leadId, enquiry);
  await welcomeIfWalkIn(transaction, ownId, enquiry);
  if (own[0]?.id === enquiry.id) await welcomeIfWalkIn(transaction, leadId, own[1]);

  const [rest, moved] = [
    await lockLead(transaction, leadId, 'system'),
    await lockLead(transaction, ownId, 'system'),
  ];
  if (!moved.assigneeId && rest.assigneeId && moved.contacts.some((one) => rest.contacts.includes(one)))
    await applyChange(transaction, moved, { assigneeId: rest.assigneeId }, 'system');
  return { ownId, restId: leadId, isNew: true };
}

/** An enquiry that came by a merge leaves by undoing it, and whatever else came with it is merged in again. */
async function part(transaction: Db, leadId: number, enquiry: EnquiryRow): Promise<Parted> {
  const enquiries = await enquiriesOf(transaction, leadId);
  const own = enquiries.filter(({ mergedFrom }) => mergedFrom === null);
  const from = enquiries.find(({ id }) => id === enquiry.id)?.mergedFrom;
  if (!from && own.length > 1) return beginOwnLead(transaction, leadId, enquiry, own);

  const linked = await linkedTo(transaction, leadId);
  if (!from) {
    for (const { id } of linked.toReversed()) await unlink(transaction, leadId, id);
    const [restId = leadId, ...others] = linked.map(({ id }) => id);
    for (const id of others) await link(transaction, restId, id);
    return { ownId: leadId, restId, isNew: false };
  }

  for (const { id } of linked) {
    if (!(await familyOf(transaction, id)).includes(from)) continue;
    const restored = await unlink(transaction, leadId, id);
    if ((await enquiriesOf(transaction, id)).length === 1) return { ownId: id, restId: leadId, isNew: false };
    const parted = await part(transaction, id, enquiry);
    await link(transaction, leadId, parted.restId, restored);
    return { ...parted, restId: leadId };
  }
  throw new Error(`Enquiry ${enquiry.id} is from no lead that is merged into lead ${leadId}.`);
}

/** Gives an enquiry a lead of its own. */
export async function detachEnquiry(transaction: Db, id: string, viewer: Viewer): Promise<Parted> {
  const enquiry = await lockEnquiry(transaction, id, viewer);
  if (enquiry.leadId === null || enquiry.spamReason)
    throw new HttpError(409, 'This enquiry is under Spam. Restore it first.');
  if ((await enquiriesOf(transaction, enquiry.leadId)).length === 1)
    throw new HttpError(409, 'This enquiry already has a lead of its own.');

  const parted = await part(transaction, enquiry.leadId, enquiry);
  const { ownId, restId } = parted;
  for (const leadId of [restId, ownId]) {
    await leaveWonIfUnadmitted(transaction, leadId);
    const lead = await lockLead(transaction, leadId, 'system');
    if (!lead.assigneeId && !mayOpen(viewer, lead))
      await applyChange(transaction, lead, { assigneeId: viewer.id }, viewer);
  }
  if (parted.isNew) {
    await recordHistory(transaction, viewer, [
      { leadId: restId, kind: 'split', value: String(ownId) },
      { leadId: ownId, kind: 'split', value: String(restId) },
    ]);
  } else await recordUnmerge(transaction, restId, ownId, viewer);
  return parted;
}
