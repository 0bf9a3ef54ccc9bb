import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { readSettings } from './settings';

/** Some of the site's days, both ends included. */
export interface DayRange {
  from: string;
  to: string;
}

export const MOST_YEARS = 10;

export const daysIn = ({ from, to }: DayRange): number =>
  (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;

/** The days that a report is asked for. Left out, they are the last 30. */
export async function readDays(db: Db, asked: Partial<DayRange>): Promise<DayRange> {
  const to = asked.to ?? dayOf(new Date(), (await readSettings(db)).timeZone);
  const from = asked.from ?? addDays(to, -29);
  const days = daysIn({ from, to });
  if (days < 1) throw invalid({ from: 'The first day must not be after the last.' });
  if (days > MOST_YEARS * 366) throw invalid({ from: `Choose a period of at most ${MOST_YEARS} years.` });
  return { from, to };
}
