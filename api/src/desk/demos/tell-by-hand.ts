import type { FeeMessage, FeeMessageRequest } from '@parkota/api-contract';
import { recordHistory } from '../../leads/history';
import { keepLeadsInPlace } from '../../leads/intake/take-enquiries';
import { lockLead } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { followBooking } from './next-steps';
import { lineOf } from './places';
import { readBooking, readDueReminders } from './read-bookings';
import { markTold, sendBookingMessage } from './tell';

export async function tellByHand(
  transaction: Db,
  context: Context,
  id: number,
  channel: FeeMessageRequest['channel'] | 'call',
  viewer: Viewer,
): Promise<FeeMessage> {
  await keepLeadsInPlace(transaction);
  await lockLead(transaction, (await readBooking(transaction, id, viewer)).leadId, viewer);
  const booking = await readBooking(transaction, id, viewer);
  if (booking.status !== 'booked' && booking.status !== 'waiting')
    throw new HttpError(409, `This booking is marked ${booking.status}, so there is nothing to tell.`);

  let sent: FeeMessage = { text: '', whatsappUrl: null };
  if (channel === 'call') {
    await markTold(transaction, booking);
    await recordHistory(transaction, viewer, [lineOf(booking.leadId, 'told', booking.state)]);
  } else {
    const isReminderDue = (await readDueReminders(transaction)).has(id);
    sent = await sendBookingMessage(transaction, context, { ...booking, isReminderDue }, channel, viewer);
  }
  if (booking.toTell === 'cancelled') await followBooking(transaction, booking, viewer);
  return sent;
}
