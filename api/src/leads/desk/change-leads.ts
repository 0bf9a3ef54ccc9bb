import type { Account, Assignee, ContactChannel, LeadChange } from '@parkota/api-contract';
import { sql, type UpdateObject } from 'kysely';
import type { Db, Tables } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import type { EventRow, LeadRow } from '../tables';
import { correctWin, namesSale, newWin, standingWins, takeBack } from '../wins/change-wins';
import { listAssignees } from './assignees';
import { recordEvents, type Actor, type NewEvent } from '../history';
import { lockLead, lockLeads } from './lock-leads';

/** One part of a change: the columns that it sets, and its line in the history. */
interface Step {
  set?: UpdateObject<Tables, 'leads'>;
  event: NewEvent;
}

const FIRST_CONTACT = { firstContactAt: sql<Date>`coalesce(first_contact_at, now())` };

function statusStep(lead: LeadRow, change: LeadChange): Step | undefined {
  const { status = lead.status } = change;
  const lostReason = status === 'lost' ? (change.lostReason ?? lead.lostReason) : null;
  if (status === lead.status && lostReason === lead.lostReason) return undefined;
  if (status === 'lost' && !lostReason) throw invalid({ lostReason: 'Say why the lead was lost' });
  return {
    set: {
      status,
      lostReason,
      ...(status !== 'new' && status !== 'lost' && FIRST_CONTACT),
      ...(status === 'won' && { wonAt: sql`now()` }),
    },
    event: { kind: 'status', value: status, note: lostReason },
  };
}

/** Closing a lead, or marking it do-not-contact, ends its follow-up, even one that the same change sets. */
function followUpStep(lead: LeadRow, change: LeadChange): Step | undefined {
  if (change.followUpAt && (change.doNotContact ?? lead.doNotContact)) {
    throw invalid({ followUpAt: `${lead.name} has asked not to be contacted.` });
  }
  const closes = change.status !== lead.status && (change.status === 'won' || change.status === 'lost');
  if (change.followUpAt === undefined && !closes && !change.doNotContact) return undefined;
  const followUpAt = change.followUpAt && !closes ? new Date(change.followUpAt) : null;
  if (followUpAt?.getTime() === lead.followUpAt?.getTime()) return undefined;
  return { set: { followUpAt }, event: { kind: 'follow-up', value: followUpAt?.toISOString() } };
}

function assigneeStep(lead: LeadRow, { assigneeId }: LeadChange, assignees: Assignee[]): Step | undefined {
  if (assigneeId === undefined || assigneeId === lead.assigneeId) return undefined;
  const assignee = assignees.find(({ id }) => id === assigneeId);
  if (assigneeId && !assignee) throw invalid({ assigneeId: 'Choose the owner or one of the counsellors' });
  return { set: { assigneeId }, event: { kind: 'assignee', value: assignee?.username } };
}

function consentStep(lead: LeadRow, { doNotContact }: LeadChange): Step | undefined {
  if (doNotContact === undefined || doNotContact === lead.doNotContact) return undefined;
  return { set: { doNotContact }, event: { kind: 'do-not-contact', value: String(doNotContact) } };
}

function noteStep({ note }: LeadChange): Step | undefined {
  return note ? { event: { kind: 'note', note } } : undefined;
}

/** Leaving Won by hand takes the latest win back. Answers with what a new win's line holds, if there is one. */
async function settleWin(
  transaction: Db,
  lead: LeadRow,
  change: LeadChange,
  actor: Actor,
): Promise<Partial<EventRow> | undefined> {
  const { status = lead.status, assigneeId = lead.assigneeId } = change;
  if (status !== 'won' && namesSale(change))
    throw invalid({ status: 'Only a lead that is won has an amount, a course or a batch.' });
  if (lead.status !== 'won')
    return status === 'won' ? newWin(transaction, { ...lead, assigneeId }, change) : undefined;
  if (status === 'won' && !namesSale(change)) return undefined;
  const [latest] = await standingWins(transaction, lead);
  if (latest && status === 'won') await correctWin(transaction, lead, latest, change, actor);
  else if (latest) await takeBack(transaction, lead, latest);
  return undefined;
}

/** Changes every lead or, by throwing, none. Only what differs goes into a lead's history. */
export async function changeLeads(
  transaction: Db,
  ids: number[],
  change: LeadChange,
  actor: Actor,
  cause: Pick<NewEvent, 'enquiryId' | 'detail'> = {},
): Promise<void> {
  const assignees = change.assigneeId ? await listAssignees(transaction) : [];
  for (const lead of await lockLeads(transaction, ids)) {
    const steps = [
      followUpStep(lead, change),
      assigneeStep(lead, change, assignees),
      consentStep(lead, change),
      statusStep(lead, change),
      noteStep(change),
    ].filter((step) => step !== undefined);
    const win = await settleWin(transaction, lead, change, actor);
    const columns = steps.reduce<UpdateObject<Tables, 'leads'>>(
      (all, { set }) => Object.assign(all, set),
      {},
    );
    if (Object.keys(columns).length > 0) {
      await transaction.updateTable('leads').set(columns).where('id', '=', lead.id).execute();
    }
    await recordEvents(
      transaction,
      lead.id,
      actor,
      steps.map(({ event }) => ({ ...cause, ...event, ...(event.kind === 'status' && win) })),
    );
  }
}

/** The status stays: a call that was begun may not have been answered. */
export async function recordContact(
  transaction: Db,
  id: number,
  channel: ContactChannel,
  account: Account,
  about: Pick<NewEvent, 'detail' | 'note'> = {},
): Promise<void> {
  const lead = await lockLead(transaction, id);
  if (lead.doNotContact) throw new HttpError(409, `${lead.name} has asked not to be contacted.`);
  await transaction.updateTable('leads').set(FIRST_CONTACT).where('id', '=', id).execute();
  await recordEvents(transaction, id, account, [{ kind: 'contact', value: channel, ...about }]);
}
