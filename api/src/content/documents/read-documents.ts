import { documentRecord, type DocumentItem, type WholeDocument } from '@parkota/api-contract';
import { DRAFT_PARAMETER } from '@parkota/api-contract/rules/documents';
import { conform } from '@parkota/contract/documents';
import type { Data, DocumentRecord, SectionKind } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { notFound } from '../publishing/kind';
import { followLinks, withLinkedPages } from './follow-links';
import { isFixed, listDocuments, outsideBin, type ListedDocument } from './list-documents';
import { schemaKeyOf } from './live-kinds';
import { DOCUMENTS } from './tables';

export { listDocuments, outsideBin, RECORD_COLUMNS, type ListedDocument } from './list-documents';

export interface StoredDocument extends ListedDocument {
  /** What its page shows, or would if it were published. */
  data: Data;
  draft: Data | null;
}

/** One in the bin too. */
export async function readDocument(db: Db, id: string): Promise<StoredDocument> {
  const [document] = await listDocuments(db, sql`name = ${id}`);
  const row = await db
    .selectFrom('documents')
    .select(['data', 'draft'])
    .where('name', '=', id)
    .executeTakeFirst();
  if (!document || !row) throw notFound(DOCUMENTS);
  const { kind } = document;
  const read = (data: Data): Promise<Data> => followLinks(db, kind, conform(kind.schema, data, 'shape').data);
  return {
    ...document,
    data: await read(row.data ?? document.starting?.data ?? {}),
    draft: row.draft && (await read(row.draft)),
  };
}

/** What a shell needs to know. Of the owner's own documents, it learns only those that are published. */
export async function readPublicRecords(db: Db): Promise<DocumentRecord[]> {
  const changed = await listDocuments(
    db,
    sql`${outsideBin} and num_nonnulls(revision, status, path, position) > 0`,
  );
  return changed
    .filter(({ starting, status }) => starting ?? status === 'published')
    .map(({ record, status }) => ({
      ...documentRecord.parse({ ...record, isUnreadable: undefined }),
      ...(record.isUnreadable && { status, isUnreadable: true }),
    }));
}

export function titleIn(data: Data | undefined, kind: SectionKind): string {
  return typeof data?.title === 'string' && data.title ? data.title : kind.label;
}

export function titleOf({ record, starting, kind }: ListedDocument): string {
  return record.revision ? record.title : titleIn(starting?.data, kind);
}

export function toItem(document: ListedDocument): DocumentItem {
  const { id, kind, starting, record, status, path, claims } = document;
  return {
    id,
    section: kind.section,
    kind: kind.name,
    title: titleOf(document),
    status,
    path,
    claims,
    version: record.version,
    isEdited: record.revision !== null,
    isAdded: !starting,
    isFixed: isFixed(document),
    isUnreadable: record.isUnreadable,
    hasDraft: record.hasDraft,
    endsOn: record.endsOn,
    hasNewWording: record.isEarlier,
    updatedAt: record.updatedAt?.toISOString() ?? null,
    deletedAt: record.deletedAt?.toISOString() ?? null,
  };
}

export function toWhole(document: StoredDocument): WholeDocument {
  const { data, draft, path, kind, record } = document;
  const shownAt = path ?? document.starting?.shownAt ?? kind.shownAt ?? '/';
  const previewPath = shownAt.replace(/(?=#)|$/, `?${DRAFT_PARAMETER}=${record.previewKey}`);
  return {
    ...toItem(document),
    data: withLinkedPages(draft ?? data, {}),
    schemaKey: schemaKeyOf(kind),
    previewPath,
  };
}
