import { momentOf } from '@parkota/api-contract/rules/wall-time';
import { sql, type SqlBool } from 'kysely';
import { readNextClass } from '../../content/site/events';
import { readSettings } from '../../content/site/settings';
import { lockLead } from '../../leads/load-leads';
import { readDeskCalendar } from '../../leads/plan';
import { isClosed } from '../../leads/state/change-state';
import { undoChanges } from '../../leads/state/undo-changes';
import type { Actor } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { applyChange } from '../change-leads';
import { setNextStep, stopPlan } from '../plans/change-plans';
import type { BookingRow } from './read-bookings';
import { startsAt } from './tell';

const CLASS_MS = 3_600_000;

/** A tick that is taken back leaves the lead as it was, apart from what has been changed since. */
async function takeStepBack(transaction: Db, { id, leadId, steppedAt }: BookingRow): Promise<void> {
  if (!steppedAt) return;
  await undoChanges(transaction, [leadId], ({ createdAt }) => Number(createdAt) === Number(steppedAt));
  await transaction.updateTable('bookings').set({ steppedAt: null }).where('id', '=', id).execute();
}

/** The class is their next step now. It ends the plan, and the follow-up that was to offer them a class. */
async function expectThem(transaction: Db, leadId: number, actor: Actor): Promise<void> {
  await stopPlan(transaction, leadId, actor);
  const lead = await lockLead(transaction, leadId, 'system');
  const wasToOfferClass = transaction
    .selectFrom('leadChanges')
    .select('id')
    .where(
      sql<SqlBool>`id = (select max(id) from lead_changes where lead_id = ${leadId} and field = 'follow_up_at')
        and created_at in (select stepped_at from bookings where lead_id = ${leadId} and status <> 'came')`,
    );
  const isByStaff = actor !== 'system' && lead.status !== 'won';
  const endOfToday = (await readDeskCalendar(transaction)).endOfDay(new Date());
  const isDone =
    lead.followUpAt &&
    ((isByStaff && lead.followUpAt < endOfToday) || (await wasToOfferClass.executeTakeFirst()));
  await applyChange(
    transaction,
    lead,
    { ...(isByStaff && { status: 'qualified' }), ...(isDone && { followUpAt: null }) },
    actor,
  );
}

/** Someone who came is called after the class. Anyone else is offered another on the next day, unless they have one. */
async function followUp(transaction: Db, booking: BookingRow, actor: Actor): Promise<void> {
  const { id, leadId, status } = booking;
  const lead = await lockLead(transaction, leadId, 'system');
  const hasCome = status === 'came';
  if (isClosed(lead.status) || lead.doNotContact) return;
  // Someone who has never been called stays at the top of Today, and a time that staff chose stands.
  const hasOwnStep = lead.askedAt ?? (lead.followUpAt && lead.followUpAt > new Date());
  if (!hasCome && (hasOwnStep || (await readNextClass(transaction, leadId)))) return;

  const calendar = await readDeskCalendar(transaction);
  const { timeZone } = await readSettings(transaction);
  const endsAt = booking.state.time ? Number(startsAt(booking, timeZone)) + CLASS_MS : 0;
  const at = hasCome
    ? calendar.whenOpen(new Date(Math.max(endsAt, Date.now())))
    : calendar.daysAfter(new Date(), 1);
  if (hasCome) await applyChange(transaction, lead, { status: 'qualified' }, actor);
  await setNextStep(transaction, leadId, at, actor);
  await transaction
    .updateTable('bookings')
    .set({ steppedAt: sql`now()` })
    .where('id', '=', id)
    .execute();
}

/** Gives a lead the next step that fits their booking as it now stands. */
export async function followBooking(
  transaction: Db,
  booking: BookingRow,
  actor: Actor,
  { isTickUndone = false } = {},
): Promise<void> {
  const { status, state, leadId } = booking;
  if (isTickUndone) await takeStepBack(transaction, booking);
  const isExpected = (status === 'booked' || status === 'waiting') && !state.isCancelled;
  if (!isExpected) await followUp(transaction, booking, actor);
  else if (!isTickUndone) await expectThem(transaction, leadId, actor);
}

/** When the lead's next class begins. For one without a time, that is the first moment of its day at which the desk is open. */
export async function whenNextClass(db: Db, leadId: number): Promise<Date | undefined> {
  const next = await readNextClass(db, leadId);
  if (!next) return undefined;
  const at = Date.parse(momentOf(`${next.date}T${next.time ?? '00:00'}`, (await readSettings(db)).timeZone));
  return next.time ? new Date(at) : (await readDeskCalendar(db)).whenOpen(new Date(Math.max(at, Date.now())));
}
