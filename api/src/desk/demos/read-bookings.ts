import { classFacts, type Booking, type BookingNews } from '@parkota/api-contract';
import type { Language } from '@parkota/contract/language';
import { sql, type Expression, type Selectable, type SqlBool } from 'kysely';
import { SITE_TIME_ZONE, TODAY } from '../../content/site/site-days';
import { LEAD_LANGUAGE } from '../../leads/language';
import { visibleLeads } from '../../leads/load-leads';
import type { LeadRow } from '../../leads/tables';
import { mayOpen, notTheirs, type Actor } from '../../leads/viewer';
import { BOOKING_STATE, isStill } from '../../messages/demos/booking-mail';
import type { Told } from '../../messages/tables';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { DemoTables } from './tables';

/** Under `/api`, so that the shell passes it straight on: no section, cache or count of visits sees the token. */
export const BOOKING_PATH = '/api/booking';
export const bookingUrl = (siteUrl: string, token: string): string => `${siteUrl}${BOOKING_PATH}/${token}`;

export type BookingRow = Selectable<DemoTables['bookings']> &
  Pick<LeadRow, 'name' | 'phone' | 'email' | 'doNotContact' | 'assigneeId'> & {
    isLost: boolean;
    language: Language;
    state: Told;
    toTell: BookingNews | null;
    isReminderDue: boolean;
  };

/** Of the row of `bookings` in hand: they expect to come, or hope to. */
export const IS_LIVE = sql<SqlBool>`bookings.status in ('booked', 'waiting')`;

/** What the person of the row of `bookings` in hand has not heard. Nobody is told of a class that is over. */
export const NEWS = sql<BookingNews | null>`case
  when not ${IS_LIVE} or greatest(bookings.told ->> 'date', ${BOOKING_STATE} ->> 'date') < ${TODAY}::text then null
  when ${isStill('bookings.told')}
    then (select bookings.told_news from messages where messages.id = bookings.told_by and messages.status = 'failed')
  when (${BOOKING_STATE} -> 'isCancelled')::boolean then 'cancelled'
  when (bookings.told -> 'isWaiting')::boolean and bookings.status = 'booked' then 'place'
  else 'moved'
end`;

export const CLASS_DAY = sql<string>`(${BOOKING_STATE} ->> 'date')::date`;
export const IS_CLASS_ON = sql<SqlBool>`not (${BOOKING_STATE} -> 'isCancelled')::boolean`;

/** The day before the class. If the desk is shut then, the last one on which it is open. */
const REMINDER_DAY = sql<string>`${CLASS_DAY} - coalesce((
  select min(back) from generate_series(1, 3) back, desk_settings
  where hours::jsonb @> jsonb_build_array(jsonb_build_object('day', extract(dow from ${CLASS_DAY} - back)::int))
), 1)`;

/** Of the rows of `bookings` and `leads` in hand: until the class begins, unless they have heard from us since that day began. */
export const IS_REMINDER_DUE = sql<SqlBool>`case
  when bookings.status <> 'booked' or leads.status = 'lost' or leads.do_not_contact or not ${IS_CLASS_ON} then false
  when (${CLASS_DAY} + coalesce(${BOOKING_STATE} ->> 'time', '24:00')::time) at time zone ${SITE_TIME_ZONE} <= now() then false
  else ${NEWS} is null and ${REMINDER_DAY} <= ${TODAY} and (bookings.told_at at time zone ${SITE_TIME_ZONE})::date < ${REMINDER_DAY}
end`;

/** In the order in which they asked. */
export function findBookings(db: Db, actor: Actor, which: Expression<SqlBool>): Promise<BookingRow[]> {
  return visibleLeads(db, actor)
    .innerJoin('bookings', 'bookings.leadId', 'leads.id')
    .selectAll('bookings')
    .select(['name', 'phone', 'email', 'doNotContact', 'assigneeId', LEAD_LANGUAGE.as('language')])
    .select([sql<boolean>`leads.status = 'lost'`.as('isLost'), BOOKING_STATE.as('state'), NEWS.as('toTell')])
    .select(sql<boolean>`${IS_REMINDER_DUE}`.as('isReminderDue'))
    .where(which)
    .orderBy('queuedAt')
    .orderBy('bookings.id')
    .execute();
}

export async function readBooking(db: Db, id: number, actor: Actor): Promise<BookingRow> {
  const [booking] = await findBookings(db, 'system', sql`bookings.id = ${id}`);
  if (!booking)
    throw new HttpError(404, 'There is no such booking. Its lead may have been marked as spam, or erased.');
  if (!mayOpen(actor, booking)) throw notTheirs();
  return booking;
}

export function toBooking(siteUrl: string, row: BookingRow): Booking {
  const { id, leadId, eventId, status, name, phone, email, doNotContact, isLost, toTell } = row;
  return {
    id,
    leadId,
    eventId,
    status,
    name,
    phone,
    email,
    doNotContact,
    isLost,
    toTell,
    isReminderDue: row.isReminderDue,
    event: classFacts.parse(row.state),
    bookingUrl: bookingUrl(siteUrl, row.token),
    createdAt: row.createdAt.toISOString(),
  };
}
