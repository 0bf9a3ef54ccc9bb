// Who sees what, and when. Only the database's clock decides, so replicas agree.
import type { Item, ItemInput, ItemStatus, StatusTab } from '@parkota/api-contract';
import { sql, type Expression, type RawBuilder, type Selectable, type SqlBool } from 'kysely';
import { invalid } from '../../platform/http/errors';
import { ITEM_TABLES, type ItemColumns } from './tables';

export const isPublic = sql<SqlBool>`(not is_draft and deleted_at is null and publish_at <= now())`;

export const STATUS_TABS: Record<StatusTab, Expression<SqlBool>> = {
  all: sql`deleted_at is null`,
  draft: sql`(is_draft and deleted_at is null)`,
  scheduled: sql`(not is_draft and deleted_at is null and publish_at > now())`,
  published: isPublic,
  bin: sql`deleted_at is not null`,
};

/** Changes at each scheduled publication, although no row does. It costs one step into an index for each kind. */
export const lastPublication = sql<Date | null>`greatest(${sql.join(
  ITEM_TABLES.map(
    (table) =>
      sql`(select publish_at from ${sql.table(table)} where ${isPublic} order by publish_at desc limit 1)`,
  ),
)})`;

export const ITEM_SELECTION = [
  'id',
  'title',
  'publishAt',
  'version',
  'sample',
  'createdAt',
  'updatedAt',
  sql<ItemStatus>`case when is_draft then 'draft' when publish_at > now() then 'scheduled' else 'published' end`.as(
    'status',
  ),
] as const;

type ItemRow = Omit<Selectable<ItemColumns>, 'isDraft' | 'deletedAt'> & { status: ItemStatus };

export function toItem({
  id,
  title,
  status,
  publishAt,
  version,
  sample,
  createdAt,
  updatedAt,
}: ItemRow): Item {
  const shownFrom = (status !== 'draft' && publishAt) || createdAt;
  return {
    id,
    title,
    status,
    version,
    sample,
    publishAt: publishAt?.toISOString() ?? null,
    createdAt: shownFrom.toISOString(),
    updatedAt: (updatedAt > shownFrom ? updatedAt : shownFrom).toISOString(),
  };
}

/** Cut and not rounded: rounding up would hide a new item for a moment. */
const NOW = sql<Date>`date_trunc('milliseconds', now())`;

/** What a write does to an item's publication. What it does not mention stays. */
export function publicationOf(
  { status, publishAt }: Pick<ItemInput, 'status' | 'publishAt'>,
  stored?: Item,
): { isDraft: boolean; publishAt: Date | RawBuilder<Date> | null } {
  const isDraft = (status ?? stored?.status) === 'draft';
  const given = publishAt === undefined ? stored?.publishAt : publishAt;
  const time = given ? new Date(given) : null;
  // An item that is called off was never public, so it has no date to come back under.
  if (isDraft && !publishAt && stored?.status === 'scheduled') return { isDraft, publishAt: null };
  if (isDraft) return { isDraft, publishAt: time };
  if (status === 'scheduled' && !time) throw invalid({ publishAt: 'Choose when to publish it' });
  if (!time) return { isDraft, publishAt: NOW };
  // "Published" with no time ends a wait. An item that was public before keeps its date.
  if (status === 'published' && !publishAt)
    return { isDraft, publishAt: sql`least(${time}::timestamptz, ${NOW})` };
  return { isDraft, publishAt: time };
}
