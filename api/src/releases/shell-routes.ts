import { failureReport, healRequest } from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { NO_CONTENT } from '../platform/http/no-content';
import { alertOwner, recordFailures } from './failures';
import { heal, wayBackFrom } from './heal';

const config = { access: 'public', ignoresIdempotencyKey: true } as const;

/** A shell holds no secret. It is believed because it passes on no request for `/_shell`, so no visitor can make one. */
export const shellRoutes: Routes = async (app, context) => {
  app.post(
    '/_shell/failures',
    { config, schema: { hide: true, body: z.array(failureReport).max(100), response: NO_CONTENT } },
    async ({ body }, reply) => {
      await recordFailures(context, body);
      return reply.code(204).send();
    },
  );

  app.post(
    '/_shell/way-back',
    {
      config,
      schema: { hide: true, body: failureReport, response: { 200: z.object({ to: z.string().optional() }) } },
    },
    async ({ body: { section, version } }) => ({ to: await wayBackFrom(context.db, { section, version }) }),
  );

  app.post(
    '/_shell/heal',
    { config, schema: { hide: true, body: healRequest, response: NO_CONTENT } },
    async ({ body }, reply) => {
      await heal(context, body);
      return reply.code(204).send();
    },
  );

  app.post(
    '/_shell/alert',
    { config, schema: { hide: true, body: failureReport, response: NO_CONTENT } },
    async ({ body }, reply) => {
      await alertOwner(context, body);
      return reply.code(204).send();
    },
  );
};
