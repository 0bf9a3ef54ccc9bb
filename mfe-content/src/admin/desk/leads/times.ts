import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { wallTimeOf } from '@parkota/api-contract/rules/wall-time';

/** "Today, 10:42 am", "12 Dec, 4:05 pm", and with its year when that is not this one. */
export function formatWhen(moment: string, timeZone: string, now: number): string {
  const [day = '', time = ''] = wallTimeOf(moment, timeZone).split('T');
  const today = dayOf(new Date(now), timeZone);
  const [, date, month, year = ''] = new Date(day).toUTCString().split(' ');
  const named = { [addDays(today, -1)]: 'Yesterday', [today]: 'Today', [addDays(today, 1)]: 'Tomorrow' }[day];
  const hour = Number(time.slice(0, 2));
  const clock = `${hour % 12 || 12}${time.slice(2)}\u00A0${hour < 12 ? 'am' : 'pm'}`;
  return `${named ?? `${Number(date)} ${month}${today.startsWith(year) ? '' : ` ${year}`}`}, ${clock}`;
}

export function formatWait(minutes: number): string {
  if (minutes < 1) return 'Under 1 min';
  if (minutes < 60) return `${Math.floor(minutes)} min`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / 1440)} days`;
}

/** Rounded down, so that nobody counts on a minute that is not there. */
export function formatTimeLeft(ms: number): string {
  const minutes = Math.min(Math.floor(ms / 60_000), 24 * 60);
  return minutes < 60 ? formatWait(minutes) : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
