import { releaseName } from '@parkota/api-contract';
import { sectionName } from '@parkota/contract/release';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { withdrawSection } from './change-live';
import { budgetRoutes } from './checks/budget-routes';
import { previewRoutes } from './preview-routes';
import { shellRoutes } from './shell-routes';
import { teamRoutes } from './team-routes';
import { deployTokenRoutes } from './token-routes';

export const releaseRoutes: Routes = async (app, context) => {
  const { db } = context;
  await app.register(teamRoutes, context);
  await app.register(deployTokenRoutes, context);
  await app.register(previewRoutes, context);
  await app.register(shellRoutes, context);
  await app.register(budgetRoutes, context);

  app.delete(
    '/api/releases/:section/live',
    {
      schema: {
        summary: 'Take a section off the site',
        params: z.object({ section: sectionName }),
        response: { 200: releaseName },
      },
    },
    ({ params, account }) => withdrawSection(db, { ...params, by: account.username }),
  );
};
