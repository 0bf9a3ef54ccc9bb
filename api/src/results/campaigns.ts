import { OTHERS } from '@parkota/api-contract/rules/results';
import { sql } from 'kysely';
import { z } from 'zod';
import { CAMPAIGN } from '../leads/dimensions';
import type { Routes } from '../platform/context';

const MOST_CAMPAIGNS = 100;

export const campaignRoutes: Routes = async (app, { lowPriorityDb }) => {
  app.get(
    '/api/campaigns',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary:
          'Name the recent campaigns: those with spend, then those with enquiries, then the most visited',
        response: { 200: z.object({ items: z.array(z.string()) }) },
      },
    },
    async () => {
      const { rows } = await sql<{ name: string }>`
        select name from (
          select lower(campaign), 1, 1 from spend where last_day > current_date - 90
          union all (
            select ${CAMPAIGN}, 2, 1 from enquiries
            where spam_reason is null and created_at > now() - interval '90 days' order by created_at desc limit 5000
          )
          union all select name, 3, visitors from visit_counts
          where dimension = 'campaign' and day > current_date - 30 and name <> ${OTHERS}
        ) named (name, rank, weight)
        where name <> '' and length(name) <= 200
        group by name order by min(rank), sum(weight) desc, name limit ${MOST_CAMPAIGNS}
      `.execute(lowPriorityDb);
      return { items: rows.map(({ name }) => name) };
    },
  );
};
