import { cursorQuery, dayFigures, todayList } from '@parkota/api-contract';
import { viewerOf } from '../../leads/viewer';
import type { Routes } from '../../platform/context';
import { readDayFigures } from './figures';
import { listToday } from './list-today';

export const todayRoutes: Routes = async (app, context) => {
  const { db } = context;

  app.get(
    '/api/today',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary: 'List what there is to do today, most urgent first',
        description: "The leads of `GET /api/leads?view=today`, each with its reason and its plan's message.",
        querystring: cursorQuery,
        response: { 200: todayList },
      },
    },
    async ({ query, account }) => listToday(context, query, await viewerOf(db, account)),
  );

  app.get(
    '/api/today/figures',
    { schema: { summary: 'Read the day in figures, by counsellor', response: { 200: dayFigures } } },
    () => readDayFigures(db),
  );
};
