import type { TodayReason } from '@parkota/api-contract';
import { sql, type SelectQueryBuilder } from 'kysely';
import { LEAD_EXTRAS, type ShownRow } from '../../leads/show';
import { afterCursor, cutPage } from '../../platform/db/cursor';
import type { Db, Tables } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { noneOf } from './next-steps';
import { REASONS } from './reasons';

export type TodayRow = ShownRow & { reason: TodayReason; sortedAt: Date; detail: string | null };

/** A page of those of `leads` that are in Today. Its cursor is a reason's name, and a place among that reason's leads. */
export async function findToday(
  db: Db,
  leads: SelectQueryBuilder<Tables, 'leads', object>,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<{ rows: TodayRow[]; next: string | null }> {
  const [reachedName, reached] = cursor?.split('_') ?? [];
  const first = cursor ? REASONS.findIndex(({ name }) => name === reachedName) : 0;
  if (first < 0) throw new HttpError(400, 'The cursor is not one that this list gave out.');

  const found: TodayRow[] = [];
  for (const [place, { name, holds, at, detail = sql<null>`null` }] of REASONS.entries()) {
    if (place < first || found.length > limit) continue;
    const page = leads
      .select(['leads.id', at.as('sortedAt')])
      .where(sql<boolean>`(${holds})`)
      .where(noneOf(REASONS.slice(0, place).map((earlier) => earlier.holds)))
      .where(afterCursor(place === first ? reached : undefined, at, 'leads.id', 'asc'))
      .orderBy('sortedAt')
      .orderBy('leads.id')
      .limit(limit + 1 - found.length);
    const rows = await db
      .selectFrom(page.as('page'))
      .innerJoin('leads', 'leads.id', 'page.id')
      .selectAll('leads')
      .select([...LEAD_EXTRAS, 'sortedAt', detail.as('detail')])
      .orderBy('sortedAt')
      .orderBy('leads.id')
      .execute();
    found.push(...rows.map((row) => ({ ...row, reason: name })));
  }
  const { rows, next } = cutPage(found, limit, (row) => [row.sortedAt, row.id]);
  return { rows, next: next && `${rows.at(-1)?.reason}_${next}` };
}
