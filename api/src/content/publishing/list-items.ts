import {
  statusTab,
  type Item,
  type ListQuery,
  type PageQuery,
  type StatusTab,
  type EditorList,
} from '@parkota/api-contract';
import { sql, type Expression, type SqlBool } from 'kysely';
import { containingFolded } from '../../platform/db/like';
import type { Db } from '../../platform/db/schema';
import { isShown, OWNER_COLUMNS } from '../languages/tables';
import type { Kind } from './kind';
import { isPublic, ITEM_SELECTION, STATUS_TABS, toItem } from './visibility';

function holdsEveryWord({ searched }: Pick<Kind, 'searched'>, q: string): Expression<SqlBool> {
  const each = [...new Set(q.split(/\s+/))].map((word) => sql`${searched} like ${containingFolded(word)}`);
  return sql`(${sql.join(each, sql` and `)})`;
}

/** Keeps the items that hold every word of `q`, in any order. */
function matches(kind: Kind, q?: string): Expression<SqlBool> {
  if (!q) return sql`true`;
  // A query of its own, so that Postgres takes the search index even while it has no statistics.
  return sql`id = any(array(select id from ${sql.table(kind.table)} where ${holdsEveryWord(kind, q)}))`;
}

/** It reads every translation of the kind, of which there are few: each was written by hand. */
function matchesInHindi({ table }: Kind, q: string): Expression<SqlBool> {
  const owner = sql.ref(OWNER_COLUMNS[table]);
  return sql`id = any(array(
    select ${owner} from translations, lateral (
      select fold_text(string_agg(one ->> 'text', ' ')) as hindi
      from jsonb_array_elements(words -> 'texts') one where one -> 'isSpare' is null
    ) written where ${owner} is not null and ${isShown} and ${holdsEveryWord({ searched: sql`hindi` }, q)}))`;
}

async function findPage(
  db: Db,
  kind: Kind,
  { q, tag, page, limit, countUpTo, language }: ListQuery,
): Promise<{ ids: number[]; total: number }> {
  const hasTag = sql<SqlBool>`tags @> array[${tag}::text]`;
  const listed = db
    .selectFrom(kind.table)
    .where(isPublic)
    .$if(Boolean(tag) && kind.table === 'posts', (query) => query.where(hasTag));
  const ordered = listed.select('id').orderBy(kind.order);
  const skipped = (page - 1) * limit;
  if (!q) {
    const rows = await ordered.offset(skipped).limit(limit).execute();
    const { total } = await listed
      .select(sql<number>`count(*)::integer`.as('total'))
      .executeTakeFirstOrThrow();
    return { ids: rows.map(({ id }) => id), total };
  }

  // A search reads each text that it finds. For a common word, the newest items alone hold all that is asked for.
  const enough = Math.max(countUpTo ?? Infinity, skipped + limit);
  const inHindi = language === 'hi';
  const newest =
    enough === Infinity || inHindi
      ? []
      : await db
          .selectFrom(
            listed
              .selectAll()
              .orderBy(kind.order)
              .limit(2 * enough)
              .as('newest'),
          )
          .select('id')
          .where(holdsEveryWord(kind, q))
          .orderBy(kind.order)
          .limit(enough)
          .execute();
  const isFound = inHindi
    ? sql<SqlBool>`(${matches(kind, q)} or ${matchesInHindi(kind, q)})`
    : matches(kind, q);
  const all = newest.length === enough ? newest : await ordered.where(isFound).execute();
  return { ids: all.slice(skipped, skipped + limit).map(({ id }) => id), total: all.length };
}

export async function listPublished(
  db: Db,
  kind: Kind,
  query: ListQuery,
): Promise<{ items: Item[]; total: number }> {
  const { ids, total } = await findPage(db, kind, query);
  const items = ids.length > 0 ? await kind.read(db, ids, query.brief ? 'brief' : 'listed') : [];
  return { items: items.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), total };
}

/** The editors' list: drafts first, and the bin by what went into it last. */
export async function listForEditors(
  db: Db,
  kind: Kind,
  query: PageQuery & { shelf: StatusTab },
): Promise<EditorList> {
  const found = db.selectFrom(kind.table).where(matches(kind, query.q));
  const counts = await found
    .select(
      statusTab.options.map((name) =>
        sql<number>`(count(*) filter (where ${STATUS_TABS[name]}))::integer`.as(name),
      ),
    )
    .executeTakeFirstOrThrow();
  const rows = await found
    .select([...ITEM_SELECTION, 'deletedAt'])
    .where(STATUS_TABS[query.shelf])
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
