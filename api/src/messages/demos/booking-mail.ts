import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Mail } from '../mail/send-mail';
import type { Told } from '../tables';

/** Of the row of `bookings` in hand. */
export const BOOKING_STATE = sql<Told>`booking_state(bookings)`;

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
      sql<SqlBool>`is_same_state(booking_messages.told, ${BOOKING_STATE}) and bookings.status in ('booked', 'waiting')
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
