import type { Booking } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { BookingMenu } from './booking-menu';
import { BookingTasks } from './booking-rows';

/** Above the link that covers the row. */
const Box = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 4px 0;
  max-width: 520px;
  margin-top: 4px;
  padding: 4px 0 4px 12px;
  border-left: 3px solid var(--teal);
  > p {
    font-size: 14px;
    line-height: 1.45;
  }
  > div {
    grid-column: 1 / -1;
  }
`;

/** The tag of a row that is in Today because of its booking. */
export function nameOfTask({ toTell, isReminderDue, status }: Booking): string {
  if (toTell)
    return { place: 'Has got a place', moved: 'Class changed', cancelled: 'Class cancelled' }[toTell];
  if (isReminderDue) return 'Remind of the demo';
  return status === 'waiting' ? 'Still without a place' : 'Demo class';
}

function describe({ status, event }: Booking, today: string): string {
  const which = `${event.title}, ${formatSlot(event)}`;
  if (status === 'came') return `Came to ${which}. Talk about joining.`;
  if (status === 'absent') return `Missed ${which}. Offer another class.`;
  if (status === 'cancelled') return `Gave up ${which}. Offer another class.`;
  if (event.isCancelled) return `${which} is cancelled. Offer another class.`;
  if (status === 'booked') return `Has booked ${which}.`;
  return `On the waiting list for ${which}.${event.date <= today ? ' Offer another class.' : ''}`;
}

export function TodayBooking({ booking }: { booking: Booking }): ReactNode {
  const { today } = useSite();
  return (
    <Box>
      <p>{describe(booking, today)}</p>
      <BookingMenu booking={booking} />
      {(booking.status === 'booked' || booking.toTell) && <BookingTasks booking={booking} />}
    </Box>
  );
}
