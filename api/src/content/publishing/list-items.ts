import { shelf, type Item, type PageQuery, type Shelf, type ShelfPage } from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import { containing } from '../../platform/db/like';
import type { Db } from '../../platform/db/schema';
import type { Extent, Kind } from './kind';
import { isPublic, ITEM_SELECTION, SHELVES, toItem } from './visibility';

/** Keeps the items that hold every word of `q`, in any order. */
function matches({ table, searched }: Kind, q = ''): Expression<SqlBool> {
  const words = new Set(q.split(/\s+/).filter(Boolean));
  const each = [...words].map((word) => sql`(${searched}) ilike ${containing(word)}`);
  if (each.length === 0) return sql`true`;
  // A query of its own, so that Postgres takes the search index even while it has no statistics.
  return sql`id = any(array(select id from ${sql.table(table)} where ${sql.join(each, sql` and `)}))`;
}

export async function listPublished(
  db: Db,
  kind: Kind,
  { q, page, limit }: PageQuery,
  extent: Extent,
): Promise<{ items: Item[]; total: number }> {
  const found = db.selectFrom(kind.table).where(isPublic).where(matches(kind, q));
  const ordered = found.select('id').orderBy(kind.order);
  const skipped = (page - 1) * limit;
  // A search reads each text that it finds, so it is run once, and not again for the total.
  const all = q ? await ordered.execute() : undefined;
  const rows = all?.slice(skipped, skipped + limit) ?? (await ordered.offset(skipped).limit(limit).execute());
  const total =
    all?.length ??
    (await found.select(sql<number>`count(*)::integer`.as('total')).executeTakeFirstOrThrow()).total;
  const ids = rows.map(({ id }) => id);
  const items = ids.length > 0 ? await kind.read(db, ids, extent) : [];
  return { items: items.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), total };
}

/** The editors' list: drafts first, and the bin by what went into it last. */
export async function listShelf(db: Db, kind: Kind, query: PageQuery & { shelf: Shelf }): Promise<ShelfPage> {
  const found = db.selectFrom(kind.table).where(matches(kind, query.q));
  const counts = await found
    .select(
      shelf.options.map((name) => sql<number>`(count(*) filter (where ${SHELVES[name]}))::integer`.as(name)),
    )
    .executeTakeFirstOrThrow();
  const rows = await found
    .select([...ITEM_SELECTION, 'deletedAt'])
    .where(SHELVES[query.shelf])
    .orderBy(sql`deleted_at desc, case when is_draft then updated_at end desc nulls last`)
    .orderBy(kind.order)
    .offset((query.page - 1) * query.limit)
    .limit(query.limit)
    .execute();
  return {
    counts,
    items: rows.map((row) => ({ ...toItem(row), deletedAt: row.deletedAt?.toISOString() ?? null })),
  };
}
