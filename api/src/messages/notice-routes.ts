import { idParams, notice } from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { NO_CONTENT } from '../platform/http/no-content';

export const noticeRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/notices',
    {
      schema: {
        summary: 'The latest 50 things that the site has told the owner, with any trouble first',
        response: { 200: z.object({ items: z.array(notice) }) },
      },
    },
    async () => {
      const rows = await db
        .selectFrom('notices')
        .selectAll()
        .where('isDismissed', '=', false)
        .orderBy('isTrouble', 'desc')
        .orderBy('id', 'desc')
        .limit(50)
        .execute();
      return { items: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })) };
    },
  );

  app.delete(
    '/api/notices/:id',
    { schema: { summary: 'Dismiss a notice', params: idParams, response: NO_CONTENT } },
    async ({ params }, reply) => {
      // The row stays, so that its key is not told again.
      await db.updateTable('notices').set({ isDismissed: true }).where('id', '=', params.id).execute();
      return reply.code(204).send();
    },
  );
};
