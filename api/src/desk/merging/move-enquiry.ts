import { sql, type SqlBool } from 'kysely';
import { leaveWonIfUnadmitted, recomputeAttribution } from '../../admissions/change-admissions';
import { activeAdmissions } from '../../admissions/read-admissions';
import { contactsOf } from '../../leads/contacts';
import { enquiriesOf, lockLead } from '../../leads/load-leads';
import { changeState, isClosed, reopenLead } from '../../leads/state/change-state';
import { readChanges, undoChanges } from '../../leads/state/undo-changes';
import { summariseLeads } from '../../leads/summarise-leads';
import type { ChangeRow, EnquiryRow, LeadRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';
import { isOwnRow, leaveWon, linkedTo } from './links';

/** The time in which an enquiry alone was waiting, so that what was done was about it. In milliseconds. */
interface Turn {
  from: number;
  until: number;
  isFirst: boolean;
  /** The lead's next enquiry. */
  next?: EnquiryRow;
}

/** From when the enquiry began or reopened the lead, until another came or a lead was merged in. */
async function turnOf(transaction: Db, leadId: number, { id }: EnquiryRow): Promise<Turn> {
  const own = (await enquiriesOf(transaction, leadId)).filter(({ mergedFrom }) => mergedFrom === null);
  const place = own.findIndex((enquiry) => enquiry.id === id);
  const reopening = (await readChanges(transaction, [leadId])).find(
    ({ field, enquiryId }) => field === 'reopened_by' && enquiryId === id,
  );
  const from = place === 0 ? 0 : (reopening?.createdAt.getTime() ?? Infinity);
  const next = own[place + 1];
  const merges = (await linkedTo(transaction, leadId)).map(({ mergedAt }) => Number(mergedAt));
  const until = Math.min(next?.createdAt.getTime() ?? Infinity, ...merges.filter((time) => time >= from));
  return { from, until, isFirst: place === 0, next };
}

const isIn = ({ from, until }: Turn, time: Date): boolean =>
  from <= time.getTime() && time.getTime() <= until;

function isAbout(
  enquiry: EnquiryRow,
  turn: Turn,
  row: { enquiryId: string | null; createdAt: Date },
): boolean {
  return row.enquiryId ? row.enquiryId === enquiry.id : isIn(turn, row.createdAt);
}

async function moveRecords(
  transaction: Db,
  leadId: number,
  toId: number,
  enquiry: EnquiryRow,
  turn: Turn,
): Promise<void> {
  const history = await transaction
    .selectFrom('leadHistory')
    .selectAll()
    .where('leadId', '=', leadId)
    .where(isOwnRow)
    .execute();
  const lines = history.filter(
    (line) => !/merged|split|do-not-contact/.test(line.kind) && isAbout(enquiry, turn, line),
  );
  const admissions = await transaction
    .selectFrom('admissions')
    .selectAll()
    .where('leadId', '=', leadId)
    .where(isOwnRow)
    .execute();
  const moving = {
    leadHistory: lines.map(({ id }) => id),
    messages: lines.flatMap(({ messageId }) => messageId ?? []),
    admissions: admissions.filter(({ admittedAt }) => isIn(turn, admittedAt)).map(({ id }) => id),
  };
  for (const [table, ids] of Object.entries(moving))
    await sql`update ${sql.table(table)} set lead_id = ${toId} where id = any(${ids}::int[])`.execute(
      transaction,
    );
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
    if (cause === 'enquiry' || isOfReopening || (field.endsWith('_contacts') && !isFirst)) continue;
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
    (change) => change.cause !== 'merge' && change.field !== 'opted_out' && isAbout(enquiry, turn, change),
  );
  await dropIdleReopenings(transaction, leadId, enquiry.id);
  await transaction.updateTable('enquiries').set({ leadId: toId }).where('id', '=', enquiry.id).execute();
  await moveRecords(transaction, leadId, toId, enquiry, turn);

  if (isClosed((await lockLead(transaction, toId, 'system')).status))
    await reopenLead(transaction, toId, enquiry.id);
  await redoChanges(transaction, toId, changes, turn);
  await leaveWonIfUnadmitted(transaction, toId, { status: 'new' });
  // A lead that was imported as Won has no change that says so.
  if (
    !otherId &&
    !changes.some(({ field }) => field === 'status') &&
    (await activeAdmissions(transaction, [toId])).length > 0
  )
    await changeState(transaction, [{ id: toId, status: 'won' }], null);

  await leaveWon(transaction, leadId);
  const lead = await lockLead(transaction, leadId, 'system');
  if (turn.next && restored.has('status') && isClosed(lead.status))
    await reopenLead(transaction, leadId, turn.next.id);
  if (lead.optedOut)
    await changeState(transaction, [{ id: toId, optedOut: true, followUpAt: null }], { cause: 'staff' });
  await dropDetails(transaction, lead, enquiry);
  await summariseLeads(transaction, [leadId, toId]);
  await recomputeAttribution(transaction, [leadId, toId]);
  return toId;
}
