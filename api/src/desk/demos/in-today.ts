// What Today and Gone quiet know of bookings. Every expression is about the row of `leads` in hand.
import type { Booking } from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import type { Site } from '../../messages/channel';
import { findBookings, showBookings } from './read-bookings';

export const HAS_OPEN_BOOKING = sql<SqlBool>`leads.id = any(array(select lead_id from open_bookings()))`;

export const HAS_DUE_BOOKING = sql<SqlBool>`leads.id = any(array(
  select lead_id from open_bookings() where task is not null
)) and not leads.do_not_contact`;

/** The inner query names no lead, so Postgres works it out once. */
export const DUE_CLASS_AT = sql<Date>`((
  select jsonb_object_agg(lead_id, starts_at order by starts_at desc) from open_bookings() where task is not null
) ->> leads.id::text)::timestamptz`;

/** For each row: the booking that is due, or else the next, or else the one whose follow-up nobody has made yet. */
export async function readRowBookings(site: Site, leadIds: number[]): Promise<Map<number, Booking>> {
  const { db } = site;
  const { rows } = await sql<{ id: number }>`
    select distinct on (lead_id) id from (
      select booking_id as id, lead_id, case when task is not null then 0 else 1 end as place, starts_at from open_bookings()
      where lead_id = any(${leadIds}::int[])
      union all
      select id, lead_id, 2, null from bookings where lead_id = any(${leadIds}::int[]) and stepped_at is not null and not exists (
        select from lead_history line where line.lead_id = bookings.lead_id and kind = 'contact' and line.created_at > stepped_at
      )
    ) found order by lead_id, place, starts_at, id desc
  `.execute(db);
  if (rows.length === 0) return new Map();
  const bookings = await findBookings(
    db,
    'system',
    sql`bookings.id = any(${rows.map(({ id }) => id)}::int[])`,
  );
  return new Map((await showBookings(site, bookings)).map((booking) => [booking.leadId, booking]));
}
