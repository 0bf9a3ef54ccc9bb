// RFC 5545.
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import type { StoredSettings } from '@parkota/api-contract';
import type { BookingRow } from './read-bookings';

const LINE_BYTES = 75;

const asText = (text: string): string =>
  text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n?|\n/g, '\\n')
    .replace(/\p{Cc}/gu, ' ');

const asMoment = (iso: string): string => iso.replace(/[-:]|\.\d+/g, '');

/** Between characters, never inside one. */
function fold(line: string): string {
  const lines: string[] = [];
  let current = '';
  for (const character of line) {
    if (Buffer.byteLength(current + character) > LINE_BYTES) {
      lines.push(current);
      current = ' ';
    }
    current += character;
  }
  return [...lines, current].join('\r\n');
}

/** A later file of the same booking replaces the earlier one in a calendar. An event has no end, so it is given an hour. */
export function calendarFile(
  { name, timeZone }: Pick<StoredSettings, 'name' | 'timeZone'>,
  { id, createdAt, state: { title, date, time, location } }: Pick<BookingRow, 'id' | 'createdAt' | 'state'>,
  url: string,
): string {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Parkota//Bookings//EN',
    'BEGIN:VEVENT',
    `UID:booking-${id}@${new URL(url).hostname}`,
    `SEQUENCE:${Math.max(0, Math.floor((Date.now() - createdAt.getTime()) / 1000))}`,
    `DTSTAMP:${asMoment(new Date().toISOString())}`,
    ...(time
      ? [`DTSTART:${asMoment(momentOf(`${date}T${time}`, timeZone))}`, 'DURATION:PT1H']
      : [`DTSTART;VALUE=DATE:${asMoment(date)}`]),
    `SUMMARY:${asText(`${title} (${name})`)}`,
    `LOCATION:${asText(location)}`,
    `DESCRIPTION:${asText(url)}`,
    `URL:${url}`,
    'END:VEVENT',
    'END:VCALENDAR',
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join('');
}
