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

/** Google knows a row again by its click, name and time, so importing the same win twice does no harm. */
export function googleFile(wins: ToldWin[], timeZone: string): string {
  const minutes = tzOffset(timeZone, new Date());
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16).replace(':', '');
  const rows = wins.map(({ clickId, wonAt, amount }) => [
    clickId,
    CONVERSION_NAME,
    new Date(wonAt.getTime() + minutes * 60_000).toISOString().slice(0, 19).replace('T', ' '),
    amount,
    'INR',
  ]);
  return stringify([[`Parameters:TimeZone=${minutes < 0 ? '-' : '+'}${offset}`], HEADINGS, ...rows]);
}
