import { formatDay } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import { readCatalogue } from '../content/documents/find-documents';
import type { Db } from '../platform/db/schema';
import type { AdmissionRow } from './tables';

export interface SaleDescription {
  /** The course or the service, or nothing if none was named. */
  title: string;
  /** Such as "Batch of 15 January 2027", or nothing. */
  batch: string;
  isService: boolean;
  isOnline: boolean;
}

/** What was sold, in words for the person who bought it. */
export async function describeSale(
  db: Db,
  { interest, batchId }: Pick<AdmissionRow, 'interest' | 'batchId'>,
): Promise<SaleDescription> {
  const item = interest ? (await readCatalogue(db, true)).find(({ slug }) => slug === interest) : undefined;
  const batch = await db
    .selectFrom('listItems')
    .select(sql<{ course: string; date: string; mode?: string }>`fields`.as('fields'))
    .where('id', '=', batchId)
    .executeTakeFirst();
  return {
    title: item?.name ?? batch?.fields.course ?? '',
    batch: batch ? `Batch of ${formatDay(batch.fields.date)}` : '',
    isService: item?.id.startsWith('service.') ?? false,
    isOnline: /^\W*(live\W+)?online\W*(live\W*)?$/i.test(batch?.fields.mode ?? ''),
  };
}
