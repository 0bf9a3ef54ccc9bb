import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { counted } from '../../shared/ui/words';

/** Before an event is changed or removed. An editor is told the count, and no names. */
export function BookedNotice({ id }: { id: number }): ReactNode {
  const event = useRead('GET /api/demos').data?.items.find((one) => one.id === id);
  const expected = event && !event.hasBegun ? event.counts.booked + event.counts.waiting : 0;
  if (expected === 0) return null;
  return (
    <Notice tone="info">
      {counted(expected, 'person has', 'people have')} booked this. If it is removed, or its day, time or
      location changes, they are listed in Today to be told.
    </Notice>
  );
}
