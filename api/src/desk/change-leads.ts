import type { Assignee, LeadChange, LeadStatus, SkippedLead } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { cancelAdmission, correctAdmission } from '../admissions/change-admissions';
import { requireNoMoney } from '../admissions/guards';
import { activeAdmissions } from '../admissions/read-admissions';
import { admitOnce, namesSale } from '../admissions/wins';
import { listAssignees } from '../leads/assignees';
import { linesOf, recordHistory, type NewLine } from '../leads/history';
import { keepLeadsInPlace, pauseIntake } from '../leads/intake/take-enquiries';
import { lockLead, lockLeads } from '../leads/load-leads';
import { changeState, isClosed, NOW, type StateChange } from '../leads/state/change-state';
import type { LeadRow } from '../leads/tables';
import { mayOpen, type Actor, type Viewer } from '../leads/viewer';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';

const hasOptedOut = ({ name }: LeadRow): string => `${name} has asked not to be contacted.`;

function statusAfter(lead: LeadRow, change: LeadChange): Partial<StateChange> {
  const { status = lead.status } = change;
  const lostReason = status === 'lost' ? (change.lostReason ?? lead.lostReason) : null;
  if (status === 'lost' && !lostReason) throw invalid({ lostReason: 'Say why the lead was lost' });
  const isAnswered = status !== lead.status && status !== 'new' && status !== 'lost';
  return { status, lostReason, ...(isAnswered && !lead.firstContactAt && { firstContactAt: NOW }) };
}

/** Closing a lead, or marking it do-not-contact, ends its follow-up, even one that the same change sets. */
function followUpAfter(lead: LeadRow, { followUpAt, status, doNotContact }: LeadChange): Date | null {
  if (followUpAt && (doNotContact ?? lead.doNotContact)) throw invalid({ followUpAt: hasOptedOut(lead) });
  if (doNotContact || (status !== lead.status && isClosed(status))) return null;
  return followUpAt === undefined ? lead.followUpAt : followUpAt === null ? null : new Date(followUpAt);
}

/** Setting Won admits, and leaving Won cancels the latest admission. True for someone who is still a student. */
async function changeAdmissions(
  transaction: Db,
  lead: LeadRow,
  change: LeadChange,
  actor: Actor,
): Promise<boolean> {
  const { status = lead.status, assigneeId = lead.assigneeId } = change;
  if (status !== 'won' && namesSale(change))
    throw invalid({ status: 'Only a lead that is won has an amount, a course or a batch.' });
  if (change.status === 'won') return !(await admitOnce(transaction, { ...lead, assigneeId }, change, actor));
  if (lead.status !== 'won' || (status === 'won' && !namesSale(change))) return false;
  const [latest] = await activeAdmissions(transaction, [lead.id]);
  if (latest && status === 'won') await correctAdmission(transaction, latest, change, actor);
  else if (latest) {
    requireNoMoney(latest);
    await cancelAdmission(transaction, latest, actor);
  }
  return false;
}

/** Do-not-contact holds for a phone, so lifting it lifts it for whoever on that phone had asked for it. */
async function liftForSharers(transaction: Db, lead: LeadRow, actor: Actor): Promise<void> {
  const sharers = await transaction
    .selectFrom('leads')
    .selectAll()
    .where(
      sql<SqlBool>`opted_out and merged_into is null and id <> ${lead.id} and contacts && ${lead.contacts}::text[]`,
    )
    .execute();
  if (!sharers.every((sharer) => mayOpen(actor, sharer)))
    throw new HttpError(
      403,
      "A colleague's lead on the same phone has asked not to be contacted. Ask the owner.",
    );
  await changeState(
    transaction,
    sharers.map(({ id }) => ({ id, optedOut: false })),
    { cause: 'staff' },
  );
  await recordHistory(
    transaction,
    actor,
    sharers.map(({ id }) => ({ leadId: id, kind: 'do-not-contact', value: 'false' })),
  );
}

async function staffFor(transaction: Db, { assigneeId }: LeadChange): Promise<Assignee[]> {
  const staff = assigneeId ? await listAssignees(transaction) : [];
  if (assigneeId && !staff.some(({ id }) => id === assigneeId))
    throw invalid({ assigneeId: 'Choose the owner or one of the counsellors' });
  return staff;
}

/** For a lead that the caller has locked. Only what differs goes into its history. */
export async function applyChange(
  transaction: Db,
  lead: LeadRow,
  change: LeadChange,
  actor: Actor,
  about: Pick<NewLine, 'enquiryId'> = {},
  followStatus = changeAdmissions,
): Promise<void> {
  const { assigneeId = lead.assigneeId, doNotContact: optedOut = lead.optedOut, note } = change;
  const staff = await staffFor(transaction, change);
  const state = {
    ...statusAfter(lead, change),
    id: lead.id,
    followUpAt: followUpAfter(lead, change),
    assigneeId,
    optedOut,
    chosenLanguage: change.language ?? lead.chosenLanguage,
  };
  const isStillAStudent = await followStatus(transaction, lead, change, actor);
  await changeState(transaction, [state], { ...about, cause: 'staff' });
  if (change.doNotContact === false && lead.doNotContact) await liftForSharers(transaction, lead, actor);

  const lines = linesOf(lead, state, staff);
  for (const line of lines) if (line.kind === 'status' && isStillAStudent) line.detail = 'still-a-student';
  if (note) lines.push({ leadId: lead.id, kind: 'note', note });
  await recordHistory(
    transaction,
    actor,
    lines.map((line) => ({ ...line, ...about })),
  );
}

/** For when the admissions have changed first, and the status follows them. */
export function applyStatus(
  transaction: Db,
  lead: LeadRow,
  change: Pick<LeadChange, 'status' | 'lostReason'>,
  actor: Actor,
): Promise<void> {
  return applyChange(transaction, lead, change, actor, {}, async () => false);
}

export async function changeLead(
  transaction: Db,
  id: number,
  { basedOn, ...change }: LeadChange & { basedOn?: { status: LeadStatus } },
  viewer: Viewer,
): Promise<void> {
  // Do-not-contact reaches other leads, and a relative's enquiry that came in meanwhile would miss it.
  if (change.doNotContact !== undefined) await pauseIntake(transaction);
  else if (namesSale(change)) await keepLeadsInPlace(transaction);
  const lead = await lockLead(transaction, id, viewer);
  if (basedOn && basedOn.status !== lead.status) {
    throw new HttpError(
      409,
      `This lead has become ${lead.status} since you saw it, so nothing was saved. Look at it again.`,
    );
  }
  await applyChange(transaction, lead, change, viewer);
}

const WON_ALREADY = 'Won already';

function whySkipped(lead: LeadRow, change: LeadChange, isStudent: boolean): string | undefined {
  if (isStudent && namesSale(change)) return WON_ALREADY;
  if (lead.status === 'won' && change.status !== undefined) return WON_ALREADY;
  return change.followUpAt && (change.doNotContact ?? lead.doNotContact) ? 'Not to be contacted' : undefined;
}

/** Answers with the leads that the change does not suit. It changes all the others or, by throwing, none. */
export async function changeLeads(
  transaction: Db,
  ids: number[],
  change: LeadChange,
  viewer: Viewer,
): Promise<SkippedLead[]> {
  await (change.doNotContact === undefined ? keepLeadsInPlace : pauseIntake)(transaction);
  const students = await activeAdmissions(transaction, ids);
  const skipped: SkippedLead[] = [];
  for (const lead of await lockLeads(transaction, ids, viewer)) {
    const isStudent = students.some(({ leadId }) => leadId === lead.id);
    const reason = whySkipped(lead, change, isStudent);
    if (reason) skipped.push({ id: lead.id, name: lead.name, reason });
    else await applyChange(transaction, lead, change, viewer);
  }
  return skipped;
}
