import { tzOffset } from '@date-fns/tz';
import { stringify } from 'csv-stringify/sync';
import type { ToldWin } from './consenting-wins';

/** The owner gives a conversion action in Google Ads this very name. */
const CONVERSION_NAME = 'Enrolled';
const HEADINGS = [
  'Google Click ID',
  'Conversion Name',
  'Conversion Time',
  'Conversion Value',
  'Conversion Currency',
];

function rowOf(
  { clickId, wonAt, amount }: ToldWin,
  minutes: number,
  write: (time: string) => string,
): unknown[] {
  const time = new Date(wonAt.getTime() + minutes * 60_000).toISOString().slice(0, 19);
  return [clickId, CONVERSION_NAME, write(time), amount, 'INR'];
}

const offsetOf = (minutes: number): string =>
  (minutes < 0 ? '-' : '+') + new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);

/** For the older upload page. Google knows a row again by its click, name and time, so a second upload does no harm. */
export function uploadPageFile(wins: ToldWin[], timeZone: string): string {
  const minutes = tzOffset(timeZone, new Date());
  const rows = wins.map((win) => rowOf(win, minutes, (time) => time.replace('T', ' ')));
  return stringify([[`Parameters:TimeZone=${offsetOf(minutes).replace(':', '')}`], HEADINGS, ...rows]);
}

/** Data Manager wants the headings on the first line, and a zone in each time. */
export function dataManagerFile(wins: ToldWin[], timeZone: string): string {
  const minutes = tzOffset(timeZone, new Date());
  const rows = wins.map((win) => [
    ...rowOf(win, minutes, (time) => time + offsetOf(minutes)),
    `win-${win.id}`,
  ]);
  return stringify([[...HEADINGS, 'Order ID'], ...rows]);
}
