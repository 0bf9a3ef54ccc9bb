// A sheet's dates have no time zone. A "clock" is what the site's clocks show, counted as if it were UTC.
import { TZDate, tzOffset } from '@date-fns/tz';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import { LRUCache } from 'lru-cache';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** Asking for each of 100,000 rows would be a fifth of the work, and a day seldom has two offsets. */
const offsets = new LRUCache<string, number>({ max: 10_000 });

function offsetAt(clock: number, timeZone: string): number {
  const key = `${clock} ${timeZone}`;
  const offset = offsets.get(key) ?? clock - Date.parse(momentOf(new Date(clock).toISOString(), timeZone));
  offsets.set(key, offset);
  return offset;
}

export function fromClock(clock: number, timeZone: string): Date {
  const day = clock - (clock % DAY_MS);
  const offset = offsetAt(day, timeZone);
  const isSteady = offset === offsetAt(day + DAY_MS, timeZone);
  return new Date(clock - (isSteady ? offset : offsetAt(clock - (clock % MINUTE_MS), timeZone)));
}

export const toClock = (moment: Date, timeZone: string): number =>
  moment.getTime() + tzOffset(timeZone, moment) * MINUTE_MS;

/** `2027-01-15 10:30:00.000+05:30`: readable, sortable, and exact wherever it is read again. */
export const writeMoment = (moment: Date, timeZone: string): string =>
  new TZDate(moment, timeZone).toISOString().replace('T', ' ');
