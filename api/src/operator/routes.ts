import { serverHealth } from '@parkota/api-contract';
import { UNTRUSTED_PROXY } from '@parkota/api-contract/rules/api-paths';
import type { FastifyRequest } from 'fastify';
import type { Routes } from '../platform/context';
import { checkUp, readRecords } from './check-up';

/** The one in front of the shell, or a shell that this API does not trust. */
function untrustedProxyOf({ headers, ip }: FastifyRequest): string | undefined {
  const [visitor] = String(headers['x-forwarded-for'] ?? ip).split(',');
  return String(headers[UNTRUSTED_PROXY] ?? '') || (visitor === ip ? undefined : ip);
}

export const serverRoutes: Routes = async (app, { config, db }) => {
  app.get(
    '/api/server',
    {
      schema: {
        summary: 'What `parkota doctor` finds, and the latest nightly backups',
        response: { 200: serverHealth },
      },
    },
    async (request) => {
      const records = await readRecords(db);
      return { findings: await checkUp(config, records, untrustedProxyOf(request)), backups: records.latest };
    },
  );
};
