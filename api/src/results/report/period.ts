import type { Results } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { sql, type RawBuilder } from 'kysely';
import { readSettings } from '../../content/site/settings';
import { endOfDay, startOfDay } from '../../content/site/site-days';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';

/** With `personId`, only that counsellor's leads and wins count. */
export type Days = Pick<Results, 'from' | 'to'> & { personId?: number };
export type Period = Days & Pick<Results, 'step'>;

export const MOST_YEARS = 10;

export const daysIn = ({ from, to }: Days): number => (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;

export async function readPeriod(db: Db, asked: Partial<Days>): Promise<Period> {
  const to = asked.to ?? dayOf(new Date(), (await readSettings(db)).timeZone);
  const from = asked.from ?? addDays(to, -29);
  const days = daysIn({ from, to });
  if (days < 1) throw invalid({ from: 'The first day must not be after the last.' });
  if (days > MOST_YEARS * 366) throw invalid({ from: `Choose a period of at most ${MOST_YEARS} years.` });
  if (days <= 45) return { from, to, step: 'day' };
  return { from, to, step: days <= 200 ? 'week' : 'month' };
}

export const periodBefore = (days: Days): Days => ({
  from: addDays(days.from, -daysIn(days)),
  to: addDays(days.from, -1),
  personId: days.personId,
});

/** The first day of each step. The first step begins with the period, so it may be shorter than the others. */
export function stepsOf(period: Period): string[] {
  const days = Array.from({ length: daysIn(period) }, (_, index) => addDays(period.from, index));
  const begins = {
    day: (): boolean => true,
    week: (day: string): boolean => new Date(day).getUTCDay() === 1,
    month: (day: string): boolean => day.endsWith('-01'),
  };
  return days.filter((day) => day === period.from || begins[period.step](day));
}

/** The period's enquiries that are not spam. */
export function isSentIn({ from, to, personId }: Days): RawBuilder<boolean> {
  const isTheirs = sql`enquiries.lead_id in (select id from leads where assignee_id = ${personId})`;
  return sql`enquiries.spam_reason is null ${personId ? sql`and ${isTheirs}` : sql``}
    and enquiries.created_at >= ${startOfDay(from)} and enquiries.created_at < ${endOfDay(to)}`;
}
