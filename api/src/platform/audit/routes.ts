import { auditEntry, cursorPage, cursorQuery } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Routes } from '../context';
import { afterCursor, cutPage } from '../db/cursor';
import { containing } from '../db/like';

export const auditRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/audit',
    {
      schema: {
        summary: 'The audit log, newest first',
        querystring: cursorQuery,
        response: { 200: cursorPage(auditEntry) },
      },
    },
    async ({ query: { q = '', limit, cursor } }) => {
      const matching = db
        .selectFrom('auditLog')
        .where(sql`concat_ws(' ', username, replace(action, '-', ' '), detail)`, 'ilike', containing(q));
      const found = await matching
        .selectAll()
        .where(afterCursor(cursor, 'createdAt', 'id'))
        .orderBy('createdAt', 'desc')
        .orderBy('id', 'desc')
        .limit(limit + 1)
        .execute();
      const { total } = await matching.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
      const { rows, next } = cutPage(found, limit, (row) => [row.createdAt, row.id]);
      return { items: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })), total, next };
    },
  );
};
