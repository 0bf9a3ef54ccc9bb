// For use inside `changingPlaces`.
import type { BookingChange, BookingStatus, DemoClass } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { readWallTime } from '../../content/site/events';
import { recordHistory } from '../../leads/history';
import { lockLead } from '../../leads/load-leads';
import type { Actor } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { followBooking } from './next-steps';
import { lineOf } from './places';
import { findBookings, readBooking, type BookingRow } from './read-bookings';
import { findClass } from './read-classes';
import { mailByItself, markTold } from './tell';

const MOST_WAITING = 1000;

/** A visitor may book until the class begins. Staff may add someone who walks in, all through its day. */
export async function requireOpenClass(db: Db, id: number, actor: Actor): Promise<DemoClass> {
  const event = await findClass(db, id);
  if (!event || event.isCancelled)
    throw invalid({ eventId: 'This class is no longer offered. Please choose another.' });
  const isOver = actor === 'system' ? event.hasBegun : event.date < (await readWallTime(db)).slice(0, 10);
  if (isOver) throw invalid({ eventId: 'This class has already begun. Please choose another.' });
  if (event.isFull && event.counts.waiting >= MOST_WAITING)
    throw invalid({
      eventId: 'This class is full, and so is its waiting list of 1,000. Please choose another.',
    });
  return event;
}

/** The lead's booking in this class, unless it is cancelled. */
export async function findHeld(
  db: Db,
  leadId: number,
  eventId: number | null,
): Promise<BookingRow | undefined> {
  const held = await findBookings(
    db,
    'system',
    sql`leads.id = ${leadId} and event_id = ${eventId} and bookings.status <> 'cancelled'`,
  );
  return held.find(({ status }) => status !== 'waiting') ?? held[0];
}

/** Whoever made the change knows of it, and is mailed it to keep. */
async function confirm(transaction: Db, context: Context, id: number, event: DemoClass): Promise<void> {
  await markTold(transaction, await readBooking(transaction, id, 'system'));
  if (!event.hasBegun) await mailByItself(transaction, context, id);
}

/** Takes a place, or joins the waiting list. The caller has made sure that the lead holds neither. */
export async function addBooking(
  transaction: Db,
  context: Context,
  { leadId, event, enquiryId }: { leadId: number; event: DemoClass; enquiryId?: string },
  actor: Actor,
): Promise<BookingRow> {
  const status = event.isFull ? 'waiting' : 'booked';
  const { id } = await transaction
    .insertInto('bookings')
    .values({ leadId, enquiryId, eventId: event.id, status, told: '{}', toldAt: new Date() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordHistory(transaction, actor, [{ ...lineOf(leadId, status, event), enquiryId }]);
  await confirm(transaction, context, id, event);
  const booking = await readBooking(transaction, id, 'system');
  await followBooking(transaction, booking, actor);
  return booking;
}

async function refuseSecond(
  transaction: Db,
  { leadId, name }: BookingRow,
  eventId: number | null,
): Promise<void> {
  if (await findHeld(transaction, leadId, eventId))
    throw new HttpError(409, `${name} already has a booking in that class.`);
}

async function move(
  transaction: Db,
  context: Context,
  booking: BookingRow,
  eventId: number,
  actor: Actor,
): Promise<BookingRow> {
  const { id, leadId, status, state } = booking;
  if (eventId === booking.eventId && status !== 'cancelled') return booking;
  const event = await requireOpenClass(transaction, eventId, actor);
  await refuseSecond(transaction, booking, eventId);
  // Who came and who did not stays on record, so the next class is a booking of its own.
  const hasTakenPlace =
    status === 'booked' && !state.isCancelled && (await findClass(transaction, booking.eventId))?.hasBegun;
  if (status === 'came' || status === 'absent' || (hasTakenPlace && actor === 'system'))
    return addBooking(transaction, context, { leadId, event }, actor);

  await transaction
    .updateTable('bookings')
    .set({ eventId, status: event.isFull ? 'waiting' : 'booked', queuedAt: sql`clock_timestamp()` })
    .where('id', '=', id)
    .execute();
  await recordHistory(transaction, actor, [lineOf(leadId, event.isFull ? 'waiting' : 'moved', event)]);
  await confirm(transaction, context, id, event);
  const moved = await readBooking(transaction, id, 'system');
  await followBooking(transaction, moved, actor);
  return moved;
}

/** Someone who came takes the chair of someone who did not. */
function requireRoom({ capacity, counts, isFull }: DemoClass, from: BookingStatus, to: BookingStatus): void {
  if (to === 'waiting' || to === 'cancelled' || from === 'booked' || from === 'came') return;
  const needsChair = to === 'came' || from === 'absent';
  if (needsChair ? counts.booked + counts.came < (capacity ?? Infinity) : !isFull) return;
  throw new HttpError(
    409,
    `This class is full: it has ${capacity} places. Raise its capacity, or first mark someone absent or cancel their booking.`,
  );
}

async function setStatus(
  transaction: Db,
  context: Context,
  booking: BookingRow,
  status: BookingStatus,
  actor: Actor,
): Promise<void> {
  const { id, leadId, eventId, status: was } = booking;
  const event = await findClass(transaction, eventId);
  if (status !== 'cancelled') {
    if (!event || event.isCancelled)
      throw new HttpError(409, 'This class is cancelled. Move the booking to another class.');
    if (was === 'cancelled') await refuseSecond(transaction, booking, eventId);
    requireRoom(event, was, status);
  }
  await transaction
    .updateTable('bookings')
    .set({ status, ...(status === 'waiting' && { queuedAt: sql<Date>`clock_timestamp()` }) })
    .where('id', '=', id)
    .execute();
  await recordHistory(transaction, actor, [lineOf(leadId, status, booking.state)]);
  const changed = await readBooking(transaction, id, 'system');
  const isGivenPlace = status === 'booked' && (was === 'waiting' || was === 'cancelled');
  if (!isGivenPlace && (was === 'waiting' || status === 'waiting')) await markTold(transaction, changed);
  if (isGivenPlace && !event?.hasBegun) await mailByItself(transaction, context, id);
  await followBooking(transaction, changed, actor, { isTickUndone: was === 'came' || was === 'absent' });
}

/** A merge can leave a lead two bookings in one class. What becomes of one is meant for the person, so the other goes. */
async function cancelSecond(transaction: Db, { id, leadId, eventId }: BookingRow): Promise<void> {
  await transaction
    .updateTable('bookings')
    .set({ status: 'cancelled' })
    .where(sql<SqlBool>`lead_id = ${leadId} and event_id = ${eventId} and id <> ${id}`)
    .where('status', 'in', ['booked', 'waiting'])
    .execute();
}

/** The system acts for the visitor. A change to how it already stands does nothing. */
export async function changeBooking(
  transaction: Db,
  context: Context,
  id: number,
  { status, eventId }: BookingChange,
  actor: Actor,
): Promise<BookingRow> {
  const booking = await readBooking(transaction, id, actor);
  await lockLead(transaction, booking.leadId, actor);
  const isLive = booking.status === 'booked' || booking.status === 'waiting';
  const isMoving = eventId !== undefined && eventId !== booking.eventId;
  // Staff who cancel one of the two mean to keep the other.
  const isSettling =
    status === 'came' || status === 'absent' || (status === 'cancelled' && actor === 'system');
  if (isLive && (isMoving || isSettling)) await cancelSecond(transaction, booking);
  if (eventId) return move(transaction, context, booking, eventId, actor);
  if (status && status !== booking.status) await setStatus(transaction, context, booking, status, actor);
  return booking;
}
