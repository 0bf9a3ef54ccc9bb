import type { BookingNews, BookingStatus, DemoClass } from '@parkota/api-contract';
import { counted, formatNumber } from '../../shared/ui/words';

export const classPath = (id: number): string => `/admin/demos/${id}`;

export const STATUS_NAMES: Record<BookingStatus, string> = {
  booked: 'Booked',
  waiting: 'On the waiting list',
  came: 'Came',
  absent: 'Did not come',
  cancelled: 'Cancelled',
};

export const NEWS: Record<BookingNews, string> = {
  place: 'Has not been told that they now have a place.',
  moved: 'Has not been told of the change to this class.',
  cancelled: 'Has not been told that this class is cancelled.',
};

export function describePlaces({ counts: { booked, came, absent, waiting }, capacity }: DemoClass): string {
  const taken = booked + came + absent;
  return [
    capacity
      ? `${formatNumber(taken)} of ${counted(capacity, 'place')} booked`
      : `${formatNumber(taken)} booked`,
    came + absent > 0 && `${formatNumber(came)} came`,
    waiting > 0 && `${formatNumber(waiting)} waiting`,
  ]
    .filter(Boolean)
    .join(' · ');
}
