import { releaseName, releaseVersion } from '@parkota/api-contract';
import { sectionName } from '@parkota/contract/release';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { withdrawSection } from './change-live';
import { previewRoutes } from './preview-routes';
import { shellRoutes } from './shell-routes';
import { archiveKey } from './store-release';
import { teamRoutes } from './team-routes';
import { deployTokenRoutes } from './token-routes';

export const releaseRoutes: Routes = async (app, context) => {
  const { db, storage } = context;
  await app.register(teamRoutes, context);
  await app.register(deployTokenRoutes, context);
  await app.register(previewRoutes, context);
  await app.register(shellRoutes, context);

  app.get(
    '/api/releases/:section/:version/archive',
    {
      // A shell holds no secret to ask with, and a release holds none to protect.
      config: { access: 'public' },
      schema: {
        hide: true,
        summary: "Download a release's archive",
        params: z.object({ section: sectionName, version: releaseVersion }),
      },
    },
    async ({ params }, reply) => {
      const archive = await storage.get(archiveKey(params));
      if (!archive) throw new HttpError(404, 'There is no such release.');
      return reply.type('application/gzip').send(archive);
    },
  );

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
