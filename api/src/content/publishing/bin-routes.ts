import { binList, pageQuery } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { sql } from 'kysely';
import type { Routes } from '../../platform/context';
import { containing } from '../../platform/db/like';

const removed = sql<{ kind: string; id: string; title: string; deletedAt: Date }>`(
  select 'documents' as kind, name as id, title, deleted_at from documents where deleted_at is not null
  union all select 'posts', id::text, title, deleted_at from posts where deleted_at is not null
  union all select 'bulletins', id::text, title, deleted_at from bulletins where deleted_at is not null
  union all select 'trending-topics', id::text, title, deleted_at from topics where deleted_at is not null
  union all select list, id::text, title, deleted_at from list_items where deleted_at is not null)`;

export const binRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/bin',
    {
      config: { access: WRITERS },
      schema: {
        summary: 'Everything that was removed and can be restored, the latest first',
        querystring: pageQuery,
        response: { 200: binList },
      },
    },
    async ({ query: { q = '', page, limit } }) => {
      const found = db.selectFrom(removed.as('removed')).where('title', 'ilike', containing(q));
      const { total } = await found.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
      const rows = await found
        .selectAll()
        .orderBy(sql`deleted_at desc, kind, id`)
        .limit(limit)
        .offset((page - 1) * limit)
        .execute();
      return { total, items: rows.map((row) => ({ ...row, deletedAt: row.deletedAt.toISOString() })) };
    },
  );
};
