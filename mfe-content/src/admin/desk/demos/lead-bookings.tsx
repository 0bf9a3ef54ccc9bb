import type { LeadPage } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { Icon, useSite } from '@parkota/kit';
import { CalendarPlus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { TextButton } from '../../shared/ui/parts';
import { POLL_MS } from '../leads/parts';
import { BookingRow, BookingRows } from './booking-rows';
import { ClassChoice, useOpenClasses } from './class-choice';
import { classPath, STATUS_NAMES } from './words';

/** A lead's classes, and the button that books one. A site without demo classes shows neither. */
export function LeadBookings({ lead }: { lead: LeadPage }): ReactNode {
  const { today } = useSite();
  const classes = useOpenClasses();
  const [isChoosing, setIsChoosing] = useState(false);
  const enabled = lead.history.some(({ kind }) => kind === 'booking');
  const read = useRead('GET /api/bookings', { query: { leadId: lead.id }, everyMs: POLL_MS, enabled });
  const bookings = (read.data?.items ?? []).filter(
    ({ leadId, status }) => leadId === lead.id && status !== 'cancelled',
  );
  const isExpected = bookings.some(
    ({ status, event }) =>
      (status === 'booked' || status === 'waiting') && !event.isCancelled && event.date >= today,
  );
  const mayBook = classes.length > 0 && !isExpected && !lead.doNotContact;
  if (bookings.length === 0 && !mayBook) return null;
  return (
    <div>
      {bookings.length > 0 && (
        <BookingRows aria-label="Classes">
          {bookings.map((booking) => (
            <BookingRow key={booking.id} booking={booking}>
              <a href={booking.eventId ? classPath(booking.eventId) : undefined}>
                {formatSlot(booking.event)}
              </a>
              <small>
                {booking.event.isCancelled ? 'Class cancelled' : STATUS_NAMES[booking.status]} ·{' '}
                {booking.event.title}
              </small>
            </BookingRow>
          ))}
        </BookingRows>
      )}
      {mayBook && (
        <TextButton
          style={{ marginBlock: bookings.length > 0 ? '0 -10px' : -10 }}
          onClick={() => setIsChoosing(true)}
        >
          <Icon icon={CalendarPlus} size={18} />
          Book a demo
        </TextButton>
      )}
      {isChoosing && (
        <ClassChoice
          title="Book a demo"
          classes={classes}
          onChoose={(eventId) => call('POST /api/bookings', { body: { leadId: lead.id, eventId } })}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </div>
  );
}
