import type { LeadEventKind } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { enteredAtOf } from '../../admissions/backdate';
import { recomputeAttribution } from '../../admissions/change-admissions';
import { leaveWonIfUnadmitted } from '../../admissions/wins';
import { contactsOf } from '../../leads/contacts';
import { enquiriesOf, lockLead } from '../../leads/load-leads';
import { changeState, isClosed, reopenLead } from '../../leads/state/change-state';
import { readChanges, undoChanges } from '../../leads/state/undo-changes';
import { summariseLeads } from '../../leads/summarise-leads';
import type { ChangeRow, EnquiryRow, LeadRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';
import { moveDealRows } from '../deals/move-rows';
import { followPhones } from './follow-phones';
import { turnOf, type Turn } from './turn';

/** These are about the lead itself, whichever enquiry was waiting. */
const STAYING: LeadEventKind[] = [
  'merged',
  'unmerged',
  'split',
  'do-not-contact',
  'unsubscribed',
  'resubscribed',
];

/** A lead that is handed to a colleague is handed over whole, and not only the enquiry that has reopened it. */
const isHandOver = ({ isFirst }: Turn, { enquiryId }: { enquiryId: string | null }): boolean =>
  !isFirst && !enquiryId;

/** Answers with the ids of the messages that went along. */
async function moveRecords(transaction: Db, leadId: number, toId: number, turn: Turn): Promise<number[]> {
  const isOwn = sql<SqlBool>`lead_id = ${leadId} and merged_from is null`;
  const history = await transaction.selectFrom('leadHistory').selectAll().where(isOwn).execute();
  const admissions = (await transaction.selectFrom('admissions').selectAll().where(isOwn).execute()).filter(
    (admission) => {
      const createdAt = enteredAtOf(admission);
      const won = history.find(
        (line) => line.value === 'won' && Number(line.createdAt) === Number(createdAt),
      );
      return turn.isAbout(won ?? { enquiryId: null, importId: admission.importId, createdAt });
    },
  );
  const lines = history.filter((line) => {
    if (line.admissionId) return admissions.some(({ id }) => id === line.admissionId);
    if (STAYING.includes(line.kind) || (line.kind === 'assignee' && isHandOver(turn, line))) return false;
    return turn.isAbout(line) && (line.kind !== 'admission' || admissions.length > 0);
  });
  // What they wrote has no line of history.
  const written = await transaction
    .selectFrom('messages')
    .select(['id', 'enquiryId', 'createdAt'])
    .where(isOwn)
    .where('direction', '=', 'in')
    .execute();
  const booked = await transaction
    .selectFrom('bookings')
    .select(['id', 'enquiryId', 'createdAt'])
    .where(isOwn)
    .execute();
  const moving = {
    bookings: booked.filter((booking) => turn.isAbout({ ...booking, importId: null })).map(({ id }) => id),
    leadHistory: lines.map(({ id }) => id),
    messages: [
      ...lines.flatMap(({ messageId }) => messageId ?? []),
      ...written.filter((message) => turn.isAbout({ ...message, importId: null })).map(({ id }) => id),
    ],
    admissions: admissions.map(({ id }) => id),
  };
  for (const [table, ids] of Object.entries(moving))
    await sql`update ${sql.table(table)} set lead_id = ${toId} where id = any(${ids}::int[])`.execute(
      transaction,
    );
  return moving.messages;
}

/** What staff and files decided about the enquiry is decided again of its new lead. What it did itself is not. */
async function redoChanges(
  transaction: Db,
  id: number,
  changes: ChangeRow[],
  { isFirst }: Turn,
): Promise<void> {
  const reopenings = new Set(
    changes.filter(({ field }) => field === 'reopened_by').map(({ createdAt }) => Number(createdAt)),
  );
  for (const { field, after, cause, enquiryId, importId, createdAt } of changes) {
    const isOfReopening = cause !== 'staff' && reopenings.has(Number(createdAt));
    const isItsOwn = (cause === 'enquiry' || isOfReopening) && field !== 'asked_at';
    if (isItsOwn || (field.endsWith('_contacts') && !isFirst)) continue;
    await changeState(transaction, [{ id, [field]: after }], { cause, enquiryId, importId });
  }
}

/** A detail that only the leaving enquiry gave leaves with it, unless staff have typed it in. */
async function dropDetails(transaction: Db, lead: LeadRow, leaving: EnquiryRow): Promise<void> {
  const staying = await enquiriesOf(transaction, lead.id);
  const typed = (await readChanges(transaction, [lead.id]))
    .filter(({ cause }) => cause === 'staff')
    .map(({ field }) => field);
  const gone = contactsOf(leaving).filter((one) => !contactsOf(...staying).includes(one));
  const removedContacts = lead.removedContacts.filter((one) => !gone.includes(one));

  function left(field: 'name' | 'phone' | 'email'): string | null {
    const given = staying
      .flatMap((other) => other[field] ?? [])
      .filter((one) => !removedContacts.includes(one.toLowerCase()));
    const own = lead[field];
    const stays = typed.includes(field) || (own !== null && (own !== leaving[field] || given.includes(own)));
    return stays ? own : (given[0] ?? null);
  }
  const details = { name: left('name') ?? lead.name, phone: left('phone'), email: left('email') };
  await changeState(transaction, [{ ...details, id: lead.id, removedContacts }], null);
}

/** An enquiry that found the lead closed only because of the leaver's work has reopened nothing. */
async function dropIdleReopenings(transaction: Db, leadId: number, enquiryId: string): Promise<void> {
  await transaction
    .deleteFrom('leadHistory')
    .where('kind', '=', 'reopened')
    .where(sql<SqlBool>`(enquiry_id = ${enquiryId} or enquiry_id in (
      select enquiry_id from lead_changes
      where lead_id = ${leadId} and cause = 'enquiry' and field = 'status' and before not in ('"won"', '"lost"')
    ))`)
    .execute();
}

async function beginLead(transaction: Db, enquiryId: string): Promise<number> {
  const { id } = await transaction
    .selectFrom('enquiries')
    .select(sql<number>`begin_lead(enquiries, null)`.as('id'))
    .where('id', '=', enquiryId)
    .executeTakeFirstOrThrow();
  return id;
}

/**
 * Moves one of a lead's own enquiries, which is not its last, to another lead or to a new one, and answers with that
 * lead's id. What was done while it alone was waiting goes along. Do-not-contact holds for both.
 */
export async function moveEnquiry(
  transaction: Db,
  leadId: number,
  enquiry: EnquiryRow,
  otherId?: number,
): Promise<number> {
  const turn = await turnOf(transaction, leadId, enquiry);
  const toId = otherId ?? (await beginLead(transaction, enquiry.id));
  const { changes, restored } = await undoChanges(
    transaction,
    [leadId],
    (change) =>
      change.cause !== 'merge' &&
      change.field !== 'opted_out' &&
      !(change.field === 'assignee_id' && isHandOver(turn, change)) &&
      turn.isAbout(change),
  );
  await dropIdleReopenings(transaction, leadId, enquiry.id);
  await transaction.updateTable('enquiries').set({ leadId: toId }).where('id', '=', enquiry.id).execute();
  await moveDealRows(transaction, leadId, toId, turn);
  const messageIds = await moveRecords(transaction, leadId, toId, turn);

  if (isClosed((await lockLead(transaction, toId, 'system')).status))
    await reopenLead(transaction, toId, enquiry.id);
  await redoChanges(transaction, toId, changes, turn);
  for (const id of [toId, leadId]) await leaveWonIfUnadmitted(transaction, id);

  const lead = await lockLead(transaction, leadId, 'system');
  if (turn.next && restored.has('status') && isClosed(lead.status))
    await reopenLead(transaction, leadId, turn.next.id);
  if (lead.optedOut)
    await changeState(transaction, [{ id: toId, optedOut: true, followUpAt: null }], { cause: 'staff' });
  await dropDetails(transaction, lead, enquiry);
  await summariseLeads(transaction, [leadId, toId]);
  await followPhones(transaction, leadId, toId);
  await followPhones(transaction, toId, leadId, messageIds);
  await recomputeAttribution(transaction, [leadId, toId]);
  return toId;
}
