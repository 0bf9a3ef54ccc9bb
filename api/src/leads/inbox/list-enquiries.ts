import type { CursorPage, Enquiry, EnquiryQuery } from '@parkota/api-contract';
import { FIRST_NOTICE, wordsOfNotice } from '@parkota/api-contract/rules/notice';
import { afterCursor, cutPage } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/schema';
import type { Viewer } from '../sharing/permissions';
import type { EnquiryRow } from '../tables';
import { isNarrowed, matchingEnquiries } from './matching';
import { countRows, readTallies } from './tallies';

export function toEnquiry(row: EnquiryRow): Enquiry {
  const {
    serial: _serial,
    key: _key,
    fingerprint: _fingerprint,
    importId: _importId,
    addedBy: _addedBy,
    ...shown
  } = row;
  const notice =
    row.notice ?? (row.noticeVersion === FIRST_NOTICE.noticeVersion ? wordsOfNotice(FIRST_NOTICE) : null);
  return { ...shown, notice, spam: row.spamReason !== null, createdAt: row.createdAt.toISOString() };
}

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
    query.spam && !viewer.isKeptToOwn && !isNarrowed(query)
      ? (await readTallies(db))('spam')
      : await countRows(db, matching);
  const { rows, next } = cutPage(found, query.limit, (row) => [row.createdAt, row.serial]);
  return { items: rows.map(toEnquiry), total, next };
}
