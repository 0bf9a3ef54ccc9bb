import type { Traffic } from '@parkota/api-contract';
import { FEWEST_FOR_A_RATE } from '@parkota/api-contract/rules/results';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Dimension } from '../tables';
import type { Days } from './period';

export const COUNTED_SINCE = sql<string>`(select min(day) from visit_counts where dimension = 'site')`;

export type Visits = Omit<Traffic, 'rate'>;

const NO_VISITS: Visits = { visitors: 0, views: 0, calls: 0, chats: 0 };

/** By name; but the whole site's by day. Visits are no counsellor's own. */
export async function readVisits(
  db: Db,
  dimension: Dimension,
  { from, to, personId }: Days,
): Promise<Map<string | null, Visits>> {
  if (personId) return new Map();
  const { rows } = await sql<Visits & { name: string }>`
    select ${sql.ref(dimension === 'site' ? 'day' : 'name')} as name,
      sum(visitors) as visitors, sum(views) as views, sum(calls) as calls, sum(chats) as chats
    from visit_counts where dimension = ${dimension} and day between ${from}::date and ${to}::date group by 1
  `.execute(db);
  return new Map(rows.map(({ name, ...visits }) => [name || null, visits]));
}

export function addVisits(all: Iterable<Visits>): Visits {
  const sum = { ...NO_VISITS };
  for (const visits of all) {
    for (const what of ['visitors', 'views', 'calls', 'chats'] as const) sum[what] += visits[what];
  }
  return sum;
}

/** Someone without scripts can send a form and not be counted, so the share is capped. */
export function trafficOf(visits: Visits = NO_VISITS, enquirers = 0): Traffic {
  const { visitors } = visits;
  return { ...visits, rate: visitors < FEWEST_FOR_A_RATE ? null : Math.min(1, enquirers / visitors) };
}
