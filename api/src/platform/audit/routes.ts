import { auditEntry, cursorPage, cursorQuery } from '@parkota/api-contract';
import { ACTION_LABELS, LISTED_SETTINGS } from '@parkota/api-contract/rules/audit';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Routes } from '../context';
import { afterCursor, cutPage } from '../db/cursor';
import { containing } from '../db/like';

/** Finds an entry by what is stored, and by the labels that the admin shows for it. */
function hasWords(q: string): Expression<SqlBool> {
  const named = (labels: Record<string, string>): string[] =>
    Object.entries(labels).flatMap(([name, label]) =>
      label.toLowerCase().includes(q.toLowerCase()) ? name : [],
    );
  const settings = Object.entries(LISTED_SETTINGS).map(
    ([action, labels]) =>
      sql`(action = ${action} and string_to_array(detail, ', ') && ${named(labels)}::text[])`,
  );
  return sql`(
    concat_ws(' ', username, replace(action, '-', ' '), detail) ilike ${containing(q)}
    or action = any(${named(ACTION_LABELS)}::text[])
    or ${sql.join(settings, sql` or `)}
  )`;
}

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
      const matching = db.selectFrom('auditLog').where(hasWords(q));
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
