import type { EnquiryReceipt } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { TakeBooking } from '../../leads/intake/routes';
import { takeEnquiry } from '../../leads/intake/take-enquiries';
import type { EnquiryRow } from '../../leads/tables';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { addBooking, findHeld, requireOpenClass } from './change-bookings';
import { changingPlaces, describeClass } from './places';
import { bookingUrl, findBookings, type BookingRow } from './read-bookings';
import { findClass } from './read-classes';

/** Among the enquiry's answers, so that the staff's mail says it, and Spam keeps it. */
const CHOSEN = 'Class chosen';

/** Only the enquiry that made a booking gets the link that changes it: anyone can send a form with someone's phone. */
function receiptOf({ config }: Context, booking: BookingRow, enquiryId: string): Omit<EnquiryReceipt, 'id'> {
  const token = booking.enquiryId === enquiryId ? booking.token : booking.viewToken;
  return { bookingStatus: booking.status, bookingUrl: bookingUrl(config.siteUrl, token) };
}

/** Stores an enquiry and its booking together, or neither. Spam takes no place. */
export const takeBooking: TakeBooking = (context, enquiry, eventId) =>
  context.urgentDb.transaction().execute((transaction) =>
    changingPlaces(transaction, context, async () => {
      const event = await requireOpenClass(transaction, eventId, 'system');
      const extra = { [CHOSEN]: describeClass(event), ...enquiry.extra };
      const taken = await takeEnquiry(transaction, {
        enquiry: { ...enquiry, topic: enquiry.topic ?? event.title, extra },
      });
      const { id, leadId, outcome } = taken;
      if (leadId === null) return taken;
      const [own] = await findBookings(
        transaction,
        'system',
        sql`enquiry_id = ${id} and bookings.status <> 'cancelled'`,
      );
      const held = own ?? (await findHeld(transaction, leadId, eventId));
      if (held) return { ...taken, booking: receiptOf(context, held, id) };

      const lead = transaction.selectFrom('leads').select('isSpam').where('id', '=', leadId);
      if (outcome === 'repeat' && (await lead.executeTakeFirstOrThrow()).isSpam) return taken;
      const booking = await addBooking(transaction, context, { leadId, event, enquiryId: id }, 'system');
      return { ...taken, booking: receiptOf(context, booking, id) };
    }),
  );

/** For an enquiry that was caught as spam and is restored. A class that they have booked since then stands instead. */
export async function bookChosenClass(
  transaction: Db,
  context: Context,
  { id, eventId, createdAt }: EnquiryRow,
  leadId: number,
): Promise<void> {
  const event = await findClass(transaction, eventId);
  if (!event || event.isCancelled || event.hasBegun || (await findHeld(transaction, leadId, eventId))) return;
  const since = sql<boolean>`leads.id = ${leadId} and bookings.created_at >= ${createdAt}`;
  if ((await findBookings(transaction, 'system', since)).length > 0) return;
  await addBooking(transaction, context, { leadId, event, enquiryId: id }, 'system');
}
