import { dayRange, results } from '@parkota/api-contract';
import type { Routes } from '../platform/context';
import { readPeriod } from './period';
import { readResults } from './read-results';

export const resultRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/results',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: "Count a period's enquiries and what became of them",
        description:
          "Days are the site's days. Without `from` and `to`, the period is the last 30. An editor may call it only if the owner allows that.",
        querystring: dayRange,
        response: { 200: results },
      },
    },
    async ({ query }) => readResults(db, await readPeriod(db, query)),
  );
};
