import { idParams, newSpend, spend } from '@parkota/api-contract';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { HttpError, invalid } from '../platform/http/errors';
import { NO_CONTENT } from '../platform/http/no-content';
import { daysIn, MOST_YEARS } from '../content/site/read-days';
import type { Days } from './report/period';

const MOST_ENTRIES = 10_000;
const SHOWN = ['id', 'campaign', 'firstDay as from', 'lastDay as to', 'amount'] as const;

/** By campaign. What was spent up to each day is rounded, so periods that adjoin add up to the rupee. */
export async function readSpend(db: Db, { from, to, personId }: Days): Promise<Map<string | null, number>> {
  if (personId) return new Map();
  const { rows } = await sql<{ name: string; spend: number }>`
    select lower(campaign) as name, sum(
      round(amount::numeric * (least(last_day, ${to}::date) - first_day + 1) / (last_day - first_day + 1))
      - round(amount::numeric * greatest(${from}::date - first_day, 0) / (last_day - first_day + 1))
    )::bigint as spend
    from spend where first_day <= ${to}::date and last_day >= ${from}::date group by 1
  `.execute(db);
  return new Map(rows.map((row) => [row.name, row.spend]));
}

export const spendRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/spend',
    {
      schema: {
        summary: 'List what was spent on campaigns, the latest first',
        response: { 200: z.object({ items: z.array(spend) }) },
      },
    },
    async () => ({
      items: await db
        .selectFrom('spend')
        .select(SHOWN)
        .orderBy('lastDay', 'desc')
        .orderBy('id', 'desc')
        .execute(),
    }),
  );

  app.post(
    '/api/spend',
    {
      schema: { summary: 'Note what a campaign cost in a period', body: newSpend, response: { 201: spend } },
    },
    async ({ body: { from, to, ...entry } }, reply) => {
      if (to < from)
        throw invalid({ to: 'The period ends before it begins: the last day must not be before the first.' });
      if (daysIn({ from, to }) > MOST_YEARS * 366)
        throw invalid({ to: `A period may be at most ${MOST_YEARS} years.` });
      const { count } = await db
        .selectFrom('spend')
        .select(sql<number>`count(*)`.as('count'))
        .executeTakeFirstOrThrow();
      if (count >= MOST_ENTRIES)
        throw new HttpError(400, 'There may be at most 10,000 entries. Remove an old one first.');
      const added = db
        .insertInto('spend')
        .values({ ...entry, firstDay: from, lastDay: to })
        .returning(SHOWN);
      return reply.code(201).send(await added.executeTakeFirstOrThrow());
    },
  );

  app.delete(
    '/api/spend/:id',
    { schema: { summary: 'Remove an entry of spend', params: idParams, response: NO_CONTENT } },
    async ({ params }, reply) => {
      await db
        .deleteFrom('spend')
        .where('id', '=', params.id)
        .returning('id')
        .executeTakeFirstOrThrow(() => new HttpError(404, 'This entry has been removed.'));
      return reply.code(204).send();
    },
  );
};
