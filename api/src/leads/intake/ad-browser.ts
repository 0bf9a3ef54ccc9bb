import { COVERS_ADVERTISERS } from '@parkota/api-contract/rules/notice';
import type { Db } from '../../platform/db/schema';
import type { NewEnquiry } from './read-enquiry';

const LONGEST = 500;

/** Kept only of someone who came by Meta's ad, and agreed that Meta be told. */
export async function keepAdBrowser(
  db: Db,
  enquiryId: string,
  { offers, noticeVersion, landingPage }: NewEnquiry,
  userAgent = '',
): Promise<void> {
  if (!userAgent || !offers || !noticeVersion?.endsWith(COVERS_ADVERTISERS)) return;
  if (!/[?&]fbclid=/.test(landingPage ?? '')) return;
  await db
    .insertInto('adBrowsers')
    .values({ enquiryId, userAgent: userAgent.slice(0, LONGEST) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
