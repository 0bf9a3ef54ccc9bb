import { classFacts, type Booking, type BookingNews } from '@parkota/api-contract';
import type { Language } from '@parkota/contract/language';
import { sql, type Expression, type Selectable, type SqlBool } from 'kysely';
import { LEAD_LANGUAGE } from '../../leads/language';
import { visibleLeads } from '../../leads/load-leads';
import type { LeadRow } from '../../leads/tables';
import { mayOpen, notTheirs, type Actor } from '../../leads/viewer';
import type { Site } from '../../messages/channel';
import { BOOKING_STATE } from '../../messages/demos/booking-mail';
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
  };

/** Of the row of `bookings` in hand. */
export const NEWS = sql<BookingNews | null>`booking_news(bookings)`;

/** In the order in which they asked. */
export function findBookings(db: Db, actor: Actor, which: Expression<SqlBool>): Promise<BookingRow[]> {
  return visibleLeads(db, actor)
    .innerJoin('bookings', 'bookings.leadId', 'leads.id')
    .selectAll('bookings')
    .select(['name', 'phone', 'email', 'doNotContact', 'assigneeId', LEAD_LANGUAGE.as('language')])
    .select([sql<boolean>`leads.status = 'lost'`.as('isLost'), BOOKING_STATE.as('state'), NEWS.as('toTell')])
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

/** The ids of the bookings whose person is to be reminded now. */
export async function readDueReminders(db: Db): Promise<Set<number>> {
  const { rows } = await sql<{
    id: number;
  }>`select booking_id as id from open_bookings() where task = 'remind'`.execute(db);
  return new Set(rows.map(({ id }) => id));
}

export async function showBookings({ config, db }: Site, rows: BookingRow[]): Promise<Booking[]> {
  const due = rows.some(({ status }) => status === 'booked') ? await readDueReminders(db) : undefined;
  return rows.map((row) => toBooking(config.siteUrl, row, due?.has(row.id) ?? false));
}

function toBooking(siteUrl: string, row: BookingRow, isReminderDue: boolean): Booking {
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
    isReminderDue,
    event: classFacts.parse(row.state),
    bookingUrl: bookingUrl(siteUrl, row.token),
    createdAt: row.createdAt.toISOString(),
  };
}
