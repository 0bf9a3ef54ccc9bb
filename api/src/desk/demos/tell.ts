import type { FeeMessage, FeeMessageRequest, StoredSettings } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import { sql, type SqlBool } from 'kysely';
import { startOf } from '../../content/site/events';
import { readSettings } from '../../content/site/settings';
import { readLeadRow } from '../../leads/load-leads';
import type { Actor } from '../../leads/viewer';
import { BOOKING_STATE } from '../../messages/demos/booking-mail';
import type { Words } from '../../messages/to-leads/fill-in';
import { mailboxOf } from '../../messages/to-leads/recipients';
import { writeToLead } from '../../messages/to-leads/write-to-lead';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { calendarFile } from './calendar-file';
import { PHRASES, type Heading } from './phrases';
import { bookingUrl, readBooking, type BookingRow } from './read-bookings';

/** So that a robot at the form can neither flood an inbox nor use up the team's own mail. */
const MOST_IN_A_DAY = { inbox: 5, site: 250 };

export const startsAt = ({ state }: Pick<BookingRow, 'state'>, timeZone: string): Date =>
  new Date(momentOf(startOf(state), timeZone));

function bookingWords(
  { name }: StoredSettings,
  { state, language }: BookingRow,
  heading: Heading,
  url: string,
): Words {
  const words = PHRASES[language];
  const when = formatSlot(state, language);
  const paragraphs = [
    `${words.hello},`,
    words.headings[heading] + (language === 'hi' ? '।' : '.'),
    `${state.title}\n${words.when}: ${when}\n${words.where}: ${state.location}`,
    state.isWaiting && !state.isCancelled && words.waits,
    `${state.isCancelled ? words.otherLink : words.link}\n${url}`,
    name,
  ];
  return { subject: `${words.headings[heading]}: ${when}`, text: paragraphs.filter(Boolean).join('\n\n') };
}

/** They know how their booking stands now. So does any second booking of theirs in the class, as after a merge. */
export async function markTold(
  transaction: Db,
  booking: BookingRow,
  toldBy: number | null = null,
): Promise<void> {
  const { id, leadId, eventId, status } = booking;
  await transaction
    .updateTable('bookings')
    .set({ told: BOOKING_STATE, toldAt: new Date(), toldBy, toldNews: booking.toTell })
    .where(sql<SqlBool>`id = ${id} or lead_id = ${leadId} and event_id = ${eventId} and status = ${status}`)
    .execute();
}

export type Tellable = BookingRow & { isReminderDue?: boolean };

/** Their news, or else how the booking stands. */
function headingOf({ toTell, state, isReminderDue }: Tellable): Heading {
  if (toTell) return toTell;
  if (state.isCancelled) return 'cancelled';
  return state.isWaiting ? 'waiting' : isReminderDue ? 'reminder' : 'booked';
}

/** A 409 says why they cannot be written to, before anything is stored. */
export async function sendBookingMessage(
  transaction: Db,
  context: Context,
  booking: Tellable,
  channel: FeeMessageRequest['channel'],
  actor: Actor,
): Promise<FeeMessage> {
  const settings = await readSettings(transaction);
  const url = bookingUrl(context.config.siteUrl, booking.token);
  const words = bookingWords(settings, booking, headingOf(booking), url);
  const lead = await readLeadRow(transaction, booking.leadId, actor);
  const kind = actor === 'system' && booking.isReminderDue ? 'class-reminder' : 'booking';
  const { messageIds, ...sent } = await writeToLead(
    transaction,
    context,
    lead,
    { ...words, channel, kind },
    actor,
  );

  const { state, told } = booking;
  const about = {
    bookingId: booking.id,
    told: JSON.stringify(state),
    calendar: state.isWaiting || state.isCancelled ? null : calendarFile(settings, booking, url),
    expiresAt: new Date(
      Math.max(...[state, told].map((one) => +startsAt({ state: one }, settings.timeZone))),
    ),
  };
  await transaction
    .insertInto('bookingMessages')
    .values(messageIds.map((messageId) => ({ ...about, messageId })))
    .execute();
  await markTold(transaction, booking, booking.toTell || booking.isReminderDue ? messageIds[0] : null);
  return sent;
}

/** False if they may not be written to in this way. On WhatsApp, that takes a chat that they have opened within a day. */
export async function writeByItself(
  transaction: Db,
  context: Context,
  booking: Tellable,
  channel: FeeMessageRequest['channel'],
): Promise<boolean> {
  try {
    await sendBookingMessage(transaction, context, booking, channel, 'system');
    return true;
  } catch (error) {
    if (error instanceof HttpError) return false;
    throw error;
  }
}

async function isWithinLimits(db: Db, email: string): Promise<boolean> {
  const lately = await db
    .selectFrom('bookingMessages')
    .innerJoin('messages', 'messages.id', 'messageId')
    .select('address')
    .where(sql<SqlBool>`channel = 'email' and author is null and created_at > now() - interval '1 day'`)
    .execute();
  const own = lately.filter(({ address }) => mailboxOf(address ?? '') === mailboxOf(email));
  return own.length < MOST_IN_A_DAY.inbox && lately.length < MOST_IN_A_DAY.site;
}

/** Mails how a booking stands, if this person may be mailed. Whoever has news and may not, stays listed to be told. */
export async function mailByItself(
  transaction: Db,
  context: Context,
  id: number,
  { isReminderDue = false } = {},
): Promise<boolean> {
  const booking = { ...(await readBooking(transaction, id, 'system')), isReminderDue };
  if (!booking.email || !(await isWithinLimits(transaction, booking.email))) return false;
  if (!(await writeByItself(transaction, context, booking, 'email'))) return false;
  // The automatic acknowledgement would only repeat it.
  await transaction
    .updateTable('mailRecipients')
    .set({ acknowledgedAt: sql`now()` })
    .where('address', '=', booking.email.toLowerCase())
    .execute();
  return true;
}
