import { formatDate, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';

/** A date and a time of day, in the site's time zone. */
export function Moment({ at }: { at: string }): ReactNode {
  const { timeZone } = useSite();
  const time = new Date(at).toLocaleTimeString('en-IN', { timeZone, timeStyle: 'short' });
  return (
    <time dateTime={at}>
      {formatDate(at, timeZone)}, {time}
    </time>
  );
}
