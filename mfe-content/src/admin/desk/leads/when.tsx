import { useSite } from '@parkota/kit';
import { useEffect, useState, type ReactNode } from 'react';
import { formatWhen } from './times';

/** The desk stays open all day, so "Today" and "4 min" must follow the clock. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function When({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{formatWhen(at, useSite().timeZone, useNow())}</time>;
}
