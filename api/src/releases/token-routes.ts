import { deployToken, idParams, newDeployToken, tokenLabel } from '@parkota/api-contract';
import { sectionName } from '@parkota/contract/release';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { createToken, listTokens, revokeToken } from './deploy-tokens';

export const deployTokenRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/deploy-tokens',
    { schema: { summary: 'List the deploy tokens', response: { 200: z.array(deployToken) } } },
    () => listTokens(db),
  );

  app.post(
    '/api/deploy-tokens',
    {
      schema: {
        summary: 'Create a token that can deploy one section, which need not exist yet',
        body: z.object({ section: sectionName, label: tokenLabel.optional() }),
        response: { 201: newDeployToken },
      },
    },
    async ({ account, body: { section, label = `${section} team` } }, reply) =>
      reply.code(201).send(await createToken(db, account, section, label)),
  );

  app.delete(
    '/api/deploy-tokens/:id',
    { schema: { summary: 'Revoke a deploy token', params: idParams, response: { 200: deployToken } } },
    ({ account, params }) => revokeToken(db, account, params.id),
  );
};
