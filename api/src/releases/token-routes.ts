import { deployToken, idParams, MOST_TOKEN_DAYS, newDeployToken, tokenLabel } from '@parkota/api-contract';
import { sectionName } from '@parkota/contract/release';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { createToken, listTokens, revokeToken, setTokenTrust } from './deploy-tokens';

const DAY_MS = 86_400_000;

const expiry = z.iso
  .datetime({ offset: true, error: 'expiresAt is a time such as 2027-01-15T10:00:00Z' })
  .refine((moment) => Date.parse(moment) > Date.now(), 'A token must expire in the future')
  // A day's grace, for a caller whose clock is ahead.
  .refine(
    (moment) => Date.parse(moment) <= Date.now() + (MOST_TOKEN_DAYS + 1) * DAY_MS,
    `A token may last at most ${MOST_TOKEN_DAYS.toLocaleString('en')} days, or for good`,
  );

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
          previewOnly: z.boolean().optional(),
          expiresAt: expiry.nullish(),
        }),
        response: { 201: newDeployToken },
      },
    },
    async ({ account, body }, reply) => {
      const { section, isTrusted = false, previewOnly = false } = body;
      const label = body.label ?? `${section} ${previewOnly ? 'previews' : 'team'}`;
      const expiresAt = body.expiresAt ? new Date(body.expiresAt) : null;
      const wanted = { section, label, isTrusted, previewOnly, expiresAt };
      return reply.code(201).send(await createToken(context, account, wanted));
    },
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
