import { dayRange, results } from '@parkota/api-contract';
import { viewerOf } from '../leads/viewer';
import { HttpError } from '../platform/http/errors';
import type { Routes } from '../platform/context';
import { advertiserRoutes } from './advertisers/routes';
import { campaignRoutes } from './campaigns';
import { demoResultRoutes } from './demo-results';
import { readPeriod } from './report/period';
import { readResults, withoutPayments } from './report/read-results';
import { spendRoutes } from './spend';
import { visitRoutes } from './visits/routes';

export const resultRoutes: Routes = async (app, context) => {
  const { db } = context;
  for (const routes of [visitRoutes, spendRoutes, campaignRoutes, advertiserRoutes, demoResultRoutes])
    await app.register(routes, context);

  app.get(
    '/api/results',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: "Count a period's visitors and enquiries, and what became of them",
        description:
          "Days are the site's days. Without `from` and `to`, the period is the last 30. A counsellor gets only their own, and an editor none, unless the owner allows more.",
        querystring: dayRange,
        response: { 200: results },
      },
    },
    async ({ query, account }) => {
      const { seesResults, seesAllResults } = await viewerOf(db, account);
      if (!seesResults) throw new HttpError(403, 'Your account is not allowed to do this.');
      const period = await readPeriod(db, query);
      await app.visits.flush();
      const counted = await readResults(db, { ...period, personId: seesAllResults ? undefined : account.id });
      return account.role === 'editor' ? withoutPayments(counted) : counted;
    },
  );
};
