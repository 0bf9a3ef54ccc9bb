import type { CursorPage, Enquiry, EnquiryQuery } from '@parkota/api-contract';
import { afterCursor, cutPage } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/schema';
import type { Viewer } from '../../leads/viewer';
import { toEnquiry } from '../../leads/show';
import { isNarrowed, matchingEnquiries } from './matching';
import { countRows, readTallies } from './tallies';

export async function listEnquiries(
  db: Db,
  query: EnquiryQuery,
  viewer: Viewer,
): Promise<CursorPage<Enquiry>> {
  const matching = matchingEnquiries(db, query, viewer);
  const found = await matching
    .selectAll()
    .where(afterCursor(query.cursor, 'createdAt', 'serial'))
    .orderBy('createdAt', 'desc')
    .orderBy('serial', 'desc')
    .limit(query.limit + 1)
    .execute();
  const total =
    query.spam && viewer.seesAllLeads && !isNarrowed(query)
      ? (await readTallies(db)).of('spam')
      : await countRows(db, matching);
  const { rows, next } = cutPage(found, query.limit, (row) => [row.createdAt, row.serial]);
  return { items: rows.map(toEnquiry), total, next };
}
