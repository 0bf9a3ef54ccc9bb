// A "wall time" is what a clock in the site's time zone shows, written as a datetime-local input has it.
import { TZDate, tzOffset } from '@date-fns/tz';

export function wallTimeOf(moment: Date | string, timeZone: string): string {
  const at = new Date(moment);
  return new Date(at.getTime() + tzOffset(timeZone, at) * 60_000).toISOString().slice(0, 16);
}

export function momentOf(wallTime: string, timeZone: string): string {
  const [year = NaN, month = NaN, day = NaN, hour = 0, minute = 0] = wallTime.split(/\D/).map(Number);
  return new Date(new TZDate(year, month - 1, day, hour, minute, timeZone).getTime()).toISOString();
}
