import { placeDocuments, type DocumentRecord, type PlacedDocument } from '@parkota/contract/documents';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { readKinds } from './live-kinds';

export const RECORD_COLUMNS = [
  'name as id',
  'status',
  'path',
  'formerPaths',
  'position',
  'claims',
  'revision',
] as const;

/** A document's row, without its words. */
export interface Head extends DocumentRecord {
  rowId: number;
  title: string;
  version: number;
  isEarlier: boolean;
  isUnreadable: boolean;
  hasDraft: boolean;
  endsOn: string | null;
  previewKey: string;
  updatedAt: Date | null;
  deletedAt: Date | null;
}

export interface ListedDocument extends PlacedDocument<Head> {
  record: Head;
}

export const outsideBin = sql<SqlBool>`deleted_at is null`;

/** The site needs it, so it can be neither hidden nor moved. */
export const isFixed = ({ starting, kind }: PlacedDocument): boolean =>
  Boolean(starting && (starting.isFixed ?? !(kind.hasPage || kind.plural)));

/** The documents whose rows meet a condition, in the owner's order. */
export async function listDocuments(
  db: Db,
  condition: Expression<SqlBool> = outsideBin,
): Promise<ListedDocument[]> {
  const heads = await db
    .selectFrom('documents')
    .select([
      ...RECORD_COLUMNS,
      'id as rowId',
      'title',
      'version',
      'isEarlier',
      'isUnreadable',
      'endsOn',
      'previewKey',
      'updatedAt',
      'deletedAt',
    ])
    .select(sql<boolean>`draft is not null`.as('hasDraft'))
    .where(condition)
    .orderBy('documents.id')
    .execute();
  return placeDocuments(await readKinds(db), heads).flatMap(({ record, ...placed }) => {
    if (!record) return [];
    const isWithheld = record.isUnreadable && placed.status === 'published' && !isFixed(placed);
    return { ...placed, record, status: isWithheld ? 'hidden' : placed.status };
  });
}
