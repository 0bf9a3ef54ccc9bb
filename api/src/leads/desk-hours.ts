import type { DeskHours } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { momentOf } from '@parkota/api-contract/rules/wall-time';

/** When the desk is open on a day, earliest first, in milliseconds. */
function spansOn(day: string, hours: DeskHours, timeZone: string): [from: number, until: number][] {
  const at = (time: string): number => Date.parse(momentOf(`${day}T${time}`, timeZone));
  return hours
    .filter((span) => span.day === new Date(day).getUTCDay())
    .map(({ opens, closes }): [number, number] => [at(opens), at(closes)])
    .toSorted(([a], [b]) => a - b);
}

/** The moment since which the desk has been open for so many minutes. None if that is more than a year ago. */
export function deskMinutesAgo(
  minutes: number,
  now: Date,
  hours: DeskHours,
  timeZone: string,
): Date | undefined {
  let left = minutes * 60_000;
  for (let back = 0; back <= 366; back++) {
    for (const [from, until] of spansOn(addDays(dayOf(now, timeZone), -back), hours, timeZone).toReversed()) {
      const end = Math.min(until, now.getTime());
      if (end - from >= left) return new Date(end - left);
      left -= Math.max(end - from, 0);
    }
  }
  return undefined;
}

/** That moment if the desk is open then, or else when it next opens. */
export function whenOpen(moment: Date, hours: DeskHours, timeZone: string): Date {
  const week = Array.from({ length: 8 }, (_, ahead) => addDays(dayOf(moment, timeZone), ahead));
  const [from = 0] =
    week.flatMap((day) => spansOn(day, hours, timeZone)).find(([, until]) => until > moment.getTime()) ?? [];
  return new Date(Math.max(from, moment.getTime()));
}
