import type { Account, LeadStatus, MergePreview } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { contactsOf } from '../contacts';
import { lockLeads, noSuchLead } from '../desk/lock-leads';
import { recordEvents } from '../history';
import { toLead } from '../inbox/lead-row';
import { pauseIntake } from '../intake/take-enquiries';
import type { LeadRow } from '../tables';
import { settleCredit } from '../wins/change-wins';
import { pinHistory } from './pin-history';
import { isClosed } from './replay';
import { summariseLead } from './summarise-lead';
import { enquiriesOf } from './take-out';

/** An open status comes before a closed one, so that a merge never buries someone who is waiting. */
const PRECEDENCE: LeadStatus[] = ['qualified', 'contacted', 'new', 'won', 'lost'];

const byTime = (...times: (Date | null)[]): Date[] =>
  times.filter((time) => time !== null).toSorted((a, b) => a.getTime() - b.getTime());

/** Which of the two gives the status. Nobody is waiting who was won after they last enquired. */
function leadingOf(kept: LeadRow, other: LeadRow): LeadRow {
  const [ahead, behind] =
    PRECEDENCE.indexOf(other.status) < PRECEDENCE.indexOf(kept.status) ? [other, kept] : [kept, other];
  const isAnswered = behind.status === 'won' && behind.wonAt !== null && ahead.lastEnquiryAt <= behind.wonAt;
  return isAnswered && !isClosed(ahead) ? behind : ahead;
}

/** The kept lead as a merge leaves it. It keeps its own details where it has them. */
function mergedLead(kept: LeadRow, other: LeadRow): LeadRow {
  const leading = leadingOf(kept, other);
  const doNotContact = kept.doNotContact || other.doNotContact;
  const offered = other.contacts.filter((contact) => !kept.removedContacts.includes(contact));
  const ifOffered = (detail: string | null): string | null =>
    detail && offered.includes(detail.toLowerCase()) ? detail : null;
  const contacts = contactsOf({ otherContacts: [...kept.contacts, ...offered] });
  const followUps = isClosed(leading)
    ? byTime(leading.followUpAt)
    : byTime(kept.followUpAt, other.followUpAt);
  return {
    ...kept,
    status: leading.status,
    lostReason: leading.lostReason,
    doNotContact,
    phone: kept.phone ?? ifOffered(other.phone),
    email: kept.email ?? ifOffered(other.email),
    contacts,
    removedContacts: [...kept.removedContacts, ...other.removedContacts].filter(
      (one) => !contacts.includes(one),
    ),
    corrected: true,
    isLate: leading.isLate,
    lateAt: byTime(kept.lateAt, other.lateAt).at(-1) ?? null,
    assigneeId: kept.assigneeId ?? other.assigneeId,
    followUpAt: doNotContact ? null : (followUps[0] ?? null),
    firstContactAt: byTime(kept.firstContactAt, other.firstContactAt)[0] ?? null,
    wonAt: byTime(kept.wonAt, other.wonAt).at(-1) ?? null,
  };
}

async function lockPair(transaction: Db, id: number, otherId: number): Promise<[LeadRow, LeadRow]> {
  if (id === otherId) throw invalid({ otherId: 'A lead cannot be merged with itself.' });
  const [lower, higher] = await lockLeads(transaction, [id, otherId]);
  if (!lower || !higher) throw noSuchLead(otherId);
  return id < otherId ? [lower, higher] : [higher, lower];
}

export async function previewMerge(transaction: Db, id: number, otherId: number): Promise<MergePreview> {
  const merged = mergedLead(...(await lockPair(transaction, id, otherId)));
  const { assigneeName } = await transaction
    .selectNoFrom((eb) =>
      eb.selectFrom('accounts').select('username').where('id', '=', merged.assigneeId).as('assigneeName'),
    )
    .executeTakeFirstOrThrow();
  return toLead({ ...merged, assigneeName, enquiryCount: 0 });
}

/** Moves the other lead's enquiries and history into this one. Moving those enquiries out again undoes it. */
export async function mergeLeads(
  transaction: Db,
  id: number,
  otherId: number,
  account: Account,
): Promise<void> {
  await pauseIntake(transaction);
  const [kept, other] = await lockPair(transaction, id, otherId);
  const merged = mergedLead(kept, other);
  for (const lead of [kept, other]) await settleCredit(transaction, lead);
  await pinHistory(transaction, [id, otherId]);
  const closed = isClosed(merged) ? undefined : [kept, other].find(isClosed);
  const reopener = closed && (await enquiriesOf(transaction, closed === kept ? otherId : id)).at(-1);
  const [othersFirst] = await enquiriesOf(transaction, otherId);

  for (const table of ['enquiries', 'leadEvents'] as const) {
    await transaction.updateTable(table).set({ leadId: id }).where('leadId', '=', otherId).execute();
  }
  if (merged.status === 'new') {
    await sql`
      insert into waiting_leads select ${id}, since from waiting_leads where lead_id = ${otherId} on conflict do nothing
    `.execute(transaction);
  }
  await transaction.deleteFrom('leads').where('id', '=', otherId).execute();
  await transaction.updateTable('leads').set(merged).where('id', '=', id).execute();
  await summariseLead(transaction, id);

  // Corrected details are in no enquiry, so they would otherwise be lost.
  const note = other.corrected ? [other.name, other.phone, other.email].filter(Boolean).join(', ') : null;
  await recordEvents(transaction, id, account, [
    { kind: 'merged', value: String(otherId), note, enquiryId: othersFirst?.id },
  ]);
  if (reopener) await recordEvents(transaction, id, 'system', [{ kind: 'reopened', enquiryId: reopener.id }]);
}
