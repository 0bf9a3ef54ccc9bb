import type { FilterChoices } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { matchingEnquiries } from './matching';

const RECENT_ENQUIRIES = 5000;
const MOST_CHOICES = 50;

export async function readFilterChoices(db: Db, viewer: Viewer): Promise<FilterChoices> {
  const recent = matchingEnquiries(db, { spam: false }, viewer)
    .select(['form', 'topic', 'source'])
    .select(sql<string | null>`lower(utm ->> 'campaign')`.as('campaign'))
    .select(sql<string | null>`case when topic like '%, batch of %' then topic end`.as('batch'))
    .orderBy('createdAt', 'desc')
    .limit(RECENT_ENQUIRIES);

  async function commonest(column: 'form' | 'topic' | 'source' | 'campaign' | 'batch'): Promise<string[]> {
    const rows = await db
      .selectFrom(recent.as('recent'))
      .select(sql<string>`${sql.ref(column)}`.as('value'))
      .where(column, 'is not', null)
      .groupBy(column)
      .orderBy(sql`count(*) desc, 1`)
      .limit(MOST_CHOICES)
      .execute();
    return rows.map(({ value }) => value);
  }
  return {
    forms: await commonest('form'),
    topics: await commonest('topic'),
    sources: await commonest('source'),
    campaigns: await commonest('campaign'),
    batches: await commonest('batch'),
  };
}
