import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Mail } from '../mail/send-mail';
import type { Told } from '../tables';

/** What there is to tell of the row of `bookings` in hand. A class that was deleted is known by what they were last told. */
export const BOOKING_STATE = sql<Told>`(coalesce(
  (
    select jsonb_build_object(
      'title', title, 'date', fields -> 'date', 'time', fields -> 'time', 'location', fields -> 'location',
      'isDemo', coalesce(fields -> 'isDemo', 'false'), 'isCancelled', deleted_at is not null
    ) from list_items where list_items.id = bookings.event_id
  ),
  bookings.told || '{"isCancelled": true}'
) || jsonb_build_object('isWaiting', bookings.status = 'waiting'))`;

/** A new title is no news. */
export const isStill = (told: string): ReturnType<typeof sql<SqlBool>> =>
  sql`(${sql.ref(told)} - '{title,isDemo}'::text[] = ${BOOKING_STATE} - '{title,isDemo}'::text[])`;

async function readAbout(
  db: Db,
  messageId: number | null,
): Promise<{ calendar: string | null; isTrue: SqlBool } | undefined> {
  return db
    .selectFrom('bookingMessages')
    .innerJoin('bookings', 'bookings.id', 'bookingId')
    .innerJoin('messages', 'messages.id', 'messageId')
    .select([
      'calendar',
      sql<SqlBool>`${isStill('bookingMessages.told')} and bookings.status in ('booked', 'waiting')
        and bookings.lead_id = messages.lead_id and expires_at > ${new Date()}`.as('isTrue'),
    ])
    .where('messageId', '=', messageId)
    .executeTakeFirst();
}

/** Whether a message about a booking has been overtaken while it waited: by a move, a cancellation or the class itself. */
export async function isOutdatedBookingMessage(db: Db, messageId: number): Promise<boolean> {
  return (await readAbout(db, messageId))?.isTrue === false;
}

/** Gives a mail about a booking its calendar file. Undefined if it is no longer true. Any other mail is left as it is. */
export async function withBooking(db: Db, messageId: number | null, mail: Mail): Promise<Mail | undefined> {
  const about = await readAbout(db, messageId);
  if (!about) return mail;
  if (!about.isTrue) return undefined;
  const { calendar } = about;
  return {
    ...mail,
    attachments: calendar ? [{ filename: 'class.ics', content: Buffer.from(calendar) }] : [],
  };
}
