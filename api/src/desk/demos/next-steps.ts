import type { BookingStatus } from '@parkota/api-contract';
import { lockLead } from '../../leads/load-leads';
import type { Actor } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { applyChange } from '../change-leads';
import type { BookingRow } from './read-bookings';

/** What a booking, as it now stands, means for its lead. */
export async function followBooking(
  transaction: Db,
  { leadId, status }: BookingRow,
  actor: Actor,
  _was?: BookingStatus,
): Promise<void> {
  const lead = await lockLead(transaction, leadId, 'system');
  const isKeen = actor !== 'system' && (status === 'booked' || status === 'waiting' || status === 'came');
  if (isKeen && (lead.status === 'new' || lead.status === 'contacted'))
    await applyChange(transaction, lead, { status: 'qualified' }, actor);
}
