import { siteSnapshot } from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { priceRoutes } from '../prices/routes';
import { launchRoutes } from './launch-routes';
import { logoRoute } from './logo-route';
import { settingsRoutes } from './settings-routes';
import { readSnapshot, readVersion } from './snapshot';

export const siteRoutes: Routes = async (app, context) => {
  for (const routes of [settingsRoutes, launchRoutes, logoRoute, priceRoutes])
    await app.register(routes, context);

  app.get(
    '/api/site',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The settings, the lists and the live releases',
        response: { 200: siteSnapshot, 304: z.undefined() },
      },
    },
    async (request, reply) => {
      const version = await readVersion(context);
      reply.header('etag', `"${version}"`);
      if (request.headers['if-none-match'] === `"${version}"`) return reply.code(304).send();
      return readSnapshot(context, version);
    },
  );
};
