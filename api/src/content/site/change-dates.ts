import type { SiteSnapshot } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { outsideBin } from '../documents/list-documents';

/** For the sitemap. Of the owner's own documents, only those that are published are named. */
export async function readChangeDates(db: Db): Promise<SiteSnapshot['changedAt']> {
  const { rows } = await sql<{ part: 'sections' | 'en' | 'hi'; name: string; at: Date }>`
    with shown as (select id, name, published_at from documents where ${outsideBin} and coalesce(status, 'published') = 'published')
    select 'sections' as part, section as name, created_at as at from live_releases join releases using (section, version)
    union all select 'en', name, published_at from shown where published_at is not null
    union all select 'hi', name, translations.published_at from shown join translations on document_id = shown.id
    where translations.published_at is not null
  `.execute(db);
  const datesOf = (wanted: string): Record<string, string> =>
    Object.fromEntries(
      rows.filter(({ part }) => part === wanted).map(({ name, at }) => [name, at.toISOString()]),
    );
  return { sections: datesOf('sections'), en: datesOf('en'), hi: datesOf('hi') };
}
