import type { Results } from '@parkota/api-contract';
import { addDays } from '@parkota/api-contract/rules/days';
import { sql, type RawBuilder } from 'kysely';
import { daysIn, readDays } from '../../content/site/read-days';
import { endOfDay, startOfDay } from '../../content/site/site-days';
import type { Db } from '../../platform/db/schema';

/** With `personId`, only that counsellor's leads and wins count. */
export type Days = Pick<Results, 'from' | 'to'> & { personId?: number };
export type Period = Days & Pick<Results, 'step'>;

export async function readPeriod(db: Db, asked: Partial<Days>): Promise<Period> {
  const { from, to } = await readDays(db, asked);
  const days = daysIn({ from, to });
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
