import type { Results } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import type { Db } from '../platform/db/schema';
import { invalid } from '../platform/http/errors';
import { readSettings } from '../content/site/settings';

export type Period = Pick<Results, 'from' | 'to' | 'step'>;

const MOST_YEARS = 10;

export async function readPeriod(db: Db, asked: { from?: string; to?: string }): Promise<Period> {
  const to = asked.to ?? dayOf(new Date(), (await readSettings(db)).timeZone);
  const from = asked.from ?? addDays(to, -29);
  const days = (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;
  if (days < 1) throw invalid({ from: 'The first day must not be after the last.' });
  if (days > MOST_YEARS * 366) throw invalid({ from: `Choose a period of at most ${MOST_YEARS} years.` });
  if (days <= 45) return { from, to, step: 'day' };
  return { from, to, step: days <= 200 ? 'week' : 'month' };
}
