import type { WaitingPage } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';
import { listDocuments } from '../content/documents/list-documents';
import { toWaitingPage } from '../content/redirects/missing-addresses';

export async function listWaitingPages(db: Db): Promise<WaitingPage[]> {
  const pages = await listDocuments(
    db,
    sql`deleted_at is null and status = 'draft'
      and documents.id in (select document_id from imported_items where is_awaited)`,
  );
  return pages.map(toWaitingPage);
}
