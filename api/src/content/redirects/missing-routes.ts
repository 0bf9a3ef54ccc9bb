import { idParams, missedAddresses, missingAddress } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { NO_CONTENT } from '../../platform/http/no-content';
import { countMissing, listMissing } from './missing-addresses';

const config = { access: WRITERS };

export const missingAddressRoutes: Routes = async (app, { db }) => {
  // A shell has no login. Anyone else could add the same counts by asking for the addresses.
  app.post(
    '/api/site/missing',
    {
      config: { access: 'public', ignoresIdempotencyKey: true },
      schema: { hide: true, body: missedAddresses, response: NO_CONTENT },
    },
    async ({ body }, reply) => {
      await countMissing(db, body);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/redirects/missing',
    {
      config,
      schema: {
        summary: 'The 50 addresses without a page that are most asked for',
        response: { 200: z.object({ items: z.array(missingAddress) }) },
      },
    },
    async () => ({ items: await listMissing(db) }),
  );

  app.delete(
    '/api/redirects/missing/:id',
    {
      config,
      schema: {
        summary: 'Forget a missing address, until it is asked for again',
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ params }, reply) => {
      await db.deleteFrom('missingAddresses').where('id', '=', params.id).execute();
      return reply.code(204).send();
    },
  );
};
