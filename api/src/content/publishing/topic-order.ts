import { listOrder } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { sql } from 'kysely';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { NO_CONTENT } from '../../platform/http/no-content';
import { topics } from './kinds/topics';

/** The topics that are named take each other's places. Any others keep theirs. */
async function orderTopics(transaction: Db, ids: number[]): Promise<void> {
  const rows = await transaction
    .selectFrom('topics')
    .select('id')
    .where('deletedAt', 'is', null)
    .orderBy(topics.order)
    .forUpdate()
    .execute();
  const named = new Set(ids);
  if (rows.filter(({ id }) => named.has(id)).length !== ids.length) {
    throw new HttpError(
      409,
      'Someone else has changed this list. Look at it again, and then move the topic.',
    );
  }
  const waiting = ids.values();
  const order = rows.map(({ id }) => (named.has(id) ? waiting.next().value : id));
  const place = sql<number>`array_position(${order}::integer[], id) - 1`;
  // A new version, so that an editor who has one open takes its new place over.
  await transaction
    .updateTable('topics')
    .set({ displayOrder: place, version: sql`version + 1` })
    .where('displayOrder', '<>', place)
    .execute();
}

export const topicOrderRoutes: Routes = async (app, { db }) => {
  app.put(
    '/api/trending-topics/order',
    {
      config: { access: WRITERS },
      schema: { summary: 'Put trending topics in a new order', body: listOrder, response: NO_CONTENT },
    },
    async ({ body }, reply) => {
      await db.transaction().execute((transaction) => orderTopics(transaction, body.ids));
      return reply.code(204).send();
    },
  );
};
