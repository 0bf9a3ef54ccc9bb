import { deployToken, idParams, newDeployToken, tokenLabel } from '@parkota/api-contract';
import { sectionName } from '@parkota/contract/release';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { createToken, listTokens, revokeToken, setTokenTrust } from './deploy-tokens';

export const deployTokenRoutes: Routes = async (app, context) => {
  app.get(
    '/api/deploy-tokens',
    { schema: { summary: 'List the deploy tokens', response: { 200: z.array(deployToken) } } },
    () => listTokens(context),
  );

  app.post(
    '/api/deploy-tokens',
    {
      schema: {
        summary: 'Create a token that can deploy one section, which need not exist yet',
        description:
          "A token for `content`, or any token while `ADMIN_URL` is not set, could reach the admin's login. It is refused with a 409 unless `isTrusted` is true.",
        body: z.object({
          section: sectionName,
          label: tokenLabel.optional(),
          isTrusted: z.boolean().optional(),
        }),
        response: { 201: newDeployToken },
      },
    },
    async ({ account, body: { section, label = `${section} team`, isTrusted = false } }, reply) =>
      reply.code(201).send(await createToken(context, account, { section, label, isTrusted })),
  );

  app.patch(
    '/api/deploy-tokens/:id',
    {
      schema: {
        summary: 'Trust a deploy token, or stop trusting it',
        params: idParams,
        body: z.object({ isTrusted: z.boolean() }),
        response: { 200: deployToken },
      },
    },
    ({ account, params, body }) => setTokenTrust(context, account, params.id, body.isTrusted),
  );

  app.delete(
    '/api/deploy-tokens/:id',
    { schema: { summary: 'Revoke a deploy token', params: idParams, response: { 200: deployToken } } },
    ({ account, params }) => revokeToken(context, account, params.id),
  );
};
