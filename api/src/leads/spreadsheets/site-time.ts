// A sheet's dates have no time zone. A "clock" is what the site's clocks show, counted as if it were UTC.
import { TZDate, tzOffset } from '@date-fns/tz';

export const toClock = (moment: Date, timeZone: string): number =>
  moment.getTime() + tzOffset(timeZone, moment) * 60_000;

export function fromClock(clock: number, timeZone: string): Date {
  const shown = new Date(clock);
  const [year, month, day] = [shown.getUTCFullYear(), shown.getUTCMonth(), shown.getUTCDate()];
  const minute = new TZDate(year, month, day, shown.getUTCHours(), shown.getUTCMinutes(), timeZone);
  return new Date(minute.getTime() + shown.getUTCSeconds() * 1000 + shown.getUTCMilliseconds());
}

/** `2027-01-15 10:30:00.000+05:30`: readable, sortable, and exact wherever it is read again. */
export const writeMoment = (moment: Date, timeZone: string): string =>
  new TZDate(moment, timeZone).toISOString().replace('T', ' ');
