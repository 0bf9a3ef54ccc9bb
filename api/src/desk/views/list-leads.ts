import { leadStatus, type LeadList, type LeadQuery } from '@parkota/api-contract';
import { afterCursor, cutPage } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/schema';
import type { Viewer } from '../../leads/viewer';
import { LEAD_EXTRAS } from '../../leads/show';
import { prepareToShow } from '../show-leads';
import { isNarrowed, matchingLeads } from './matching';
import { countRows, readTallies } from './tallies';

/** By their latest enquiry, newest first; but follow-ups with the longest overdue first. */
export async function listLeads(db: Db, query: LeadQuery, viewer: Viewer): Promise<LeadList> {
  const { view = 'all', status, limit, cursor, countUpTo } = query;
  const [time, order] =
    view === 'due' ? (['followUpAt', 'asc'] as const) : (['lastEnquiryAt', 'desc'] as const);
  const matching = matchingLeads(db, query, viewer);
  const found = await matching
    .selectAll()
    .select(LEAD_EXTRAS)
    .where(afterCursor(cursor, time, 'id', order))
    .orderBy(time, order)
    .orderBy('id', order)
    .limit(limit + 1)
    .execute();
  const { rows, next } = cutPage(found, limit, (row) => [row[time] ?? row.lastEnquiryAt, row.id]);

  const tally = await readTallies(db);
  const counts = {
    new: tally('new'),
    // What is due changes with the clock, so no trigger can tally it. Its index holds only the follow-ups.
    due: await countRows(db, matchingLeads(db, { view: 'due' }, viewer)),
    mine: tally(`assignee:${viewer.id}`),
    all: leadStatus.options.reduce((sum, name) => sum + tally(name), 0),
    spam: tally('spam'),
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
      return countRows(db, matching, countUpTo);
    return status ? tally(status) : counts[view];
  }
  return { items: rows.map(await prepareToShow(db, rows)), total: await total(), next, counts };
}
