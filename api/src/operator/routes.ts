import { menuNeeds, serverHealth } from '@parkota/api-contract';
import { UNTRUSTED_PROXY } from '@parkota/api-contract/rules/api-paths';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { NO_CONTENT } from '../platform/http/no-content';
import { isSendingHeld, releaseSending } from '../platform/jobs/sending-hold';
import { checkUp, readRecords } from './check-up';
import { readCounsellorsNeeds, readMenuNeeds } from './menu-needs';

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
        summary: 'What `parkota doctor` finds, and the latest backups',
        response: { 200: serverHealth },
      },
    },
    async (request) => {
      const records = await readRecords(db);
      return { findings: await checkUp(config, records, untrustedProxyOf(request)), backups: records.latest };
    },
  );

  app.get(
    '/api/menu',
    {
      config: { access: ['counsellor'] },
      schema: {
        summary:
          "Whether the site has demo classes, a team or a problem, for which the admin's menu shows more screens",
        response: { 200: menuNeeds },
      },
    },
    ({ account }) => (account.role === 'owner' ? readMenuNeeds({ config, db }) : readCounsellorsNeeds(db)),
  );

  app.get(
    '/api/restored',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: 'Whether this site was restored, and sends nothing until it is confirmed as the live one',
        response: { 200: z.object({ isUnconfirmed: z.boolean() }) },
      },
    },
    async () => ({ isUnconfirmed: await isSendingHeld(db) }),
  );

  app.post(
    '/api/restored/confirm',
    {
      schema: {
        summary: 'Confirm that this restored site is the live one. All that has waited is sent',
        response: NO_CONTENT,
      },
    },
    async ({ account }, reply) => {
      await db.transaction().execute(async (transaction) => {
        if (!(await isSendingHeld(transaction))) return;
        await releaseSending(transaction);
        await recordAudit(transaction, account, 'confirmed-live-site');
      });
      return reply.code(204).send();
    },
  );
};
