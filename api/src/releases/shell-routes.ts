import { failureReport, healRequest } from '@parkota/api-contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { NO_CONTENT } from '../platform/http/no-content';
import { alertOwner, recordFailures } from './failures';
import { heal, wayBackFrom } from './heal';
import { isFromShell } from './shell-secret';

/** For shells alone: no login opens these. */
export const shellRoutes: Routes = async (app, context) => {
  async function admits(request: FastifyRequest): Promise<boolean> {
    if (isFromShell(context.config, request)) return true;
    throw new HttpError(401, "Only a shell may call this, with the API's SHELL_SECRET.");
  }
  const config = { admits, ignoresIdempotencyKey: true };

  app.get('/_shell/check', { config, schema: { hide: true, response: NO_CONTENT } }, (_, reply) =>
    reply.code(204).send(),
  );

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
    async ({ body: { section, version } }) => ({ to: await wayBackFrom(context, { section, version }) }),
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
