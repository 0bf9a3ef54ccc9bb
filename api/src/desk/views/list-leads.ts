import { leadStatus, type InboxView, type LeadList, type LeadQuery } from '@parkota/api-contract';
import { sql, type RawBuilder } from 'kysely';
import { afterCursor, cutPage } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/schema';
import type { Viewer } from '../../leads/viewer';
import { LEAD_EXTRAS, type ShownRow } from '../../leads/show';
import { prepareToShow } from '../show-leads';
import { WAITING_SINCE } from '../thread/waiting';
import { countTodayAndQuiet } from '../today/counts';
import { findToday } from '../today/find-today';
import { isTheirsToday } from '../today/reasons';
import { isNarrowed, matchingLeads } from './matching';
import { countRows, readTallies } from './tallies';

/** Follow-ups and those who wait have the longest overdue first. */
const OLDEST_FIRST: Partial<Record<InboxView, RawBuilder<Date>>> = {
  due: sql`leads.due_at`,
  waiting: sql`${WAITING_SINCE}`,
};

/** By their latest enquiry, newest first, unless the view has an order of its own. */
async function findPage(
  db: Db,
  query: LeadQuery,
  viewer: Viewer,
): Promise<{ rows: ShownRow[]; next: string | null }> {
  const { view = 'all', limit, cursor } = query;
  if (view === 'today')
    return findToday(
      db,
      matchingLeads(db, { ...query, view: 'all' }, viewer).where(isTheirsToday(viewer)),
      query,
    );
  const time = OLDEST_FIRST[view] ?? sql<Date>`leads.last_enquiry_at`;
  const order = view in OLDEST_FIRST ? 'asc' : 'desc';
  const found = await matchingLeads(db, query, viewer)
    .selectAll()
    .select([...LEAD_EXTRAS, time.as('sortedAt')])
    .where(afterCursor(cursor, time, 'id', order))
    .orderBy('sortedAt', order)
    .orderBy('id', order)
    .limit(limit + 1)
    .execute();
  return cutPage(found, limit, (row) => [row.sortedAt, row.id]);
}

export async function listLeads(db: Db, query: LeadQuery, viewer: Viewer): Promise<LeadList> {
  const { view = 'all', status, cursor, countUpTo } = query;
  const { rows, next } = await findPage(db, query, viewer);
  const tally = await readTallies(db);
  const counts = {
    ...(await countTodayAndQuiet(db, viewer, tally)),
    new: tally.of('new'),
    // What is due changes with the clock, so no trigger can tally it. Its index holds only the follow-ups and steps.
    due: await countRows(db, matchingLeads(db, { view: 'due' }, viewer)),
    waiting: await countRows(db, matchingLeads(db, { view: 'waiting' }, viewer)),
    mine: tally.of(`assignee:${viewer.id}`),
    all: leadStatus.options.reduce((sum, name) => sum + tally.of(name), 0),
    spam: tally.of('spam'),
  };
  if (!viewer.seesAllLeads) {
    Object.assign(counts, {
      new: await countRows(db, matchingLeads(db, { view: 'new' }, viewer)),
      all: counts.mine,
      spam: 0,
    });
  }

  async function total(): Promise<number> {
    if (!cursor && !next) return rows.length;
    if (isNarrowed(query) || (status && (view !== 'all' || !viewer.seesAllLeads)))
      return countRows(db, matchingLeads(db, query, viewer), countUpTo);
    return status ? tally.of(status) : counts[view];
  }
  return { items: rows.map(await prepareToShow(db, rows)), total: await total(), next, counts };
}
