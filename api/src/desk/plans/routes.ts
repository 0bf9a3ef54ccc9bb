import { followUpPlan, idParams, planForMany, plansGiven } from '@parkota/api-contract';
import { z } from 'zod';
import { readFollowUpPlan } from '../../leads/plan';
import { viewerOf } from '../../leads/viewer';
import { recordAudit } from '../../platform/audit/audit';
import type { Routes } from '../../platform/context';
import { NO_CONTENT } from '../../platform/http/no-content';
import { givePlans, savePlan, stopPlan } from './change-plans';
import { sendStep } from './send-steps';

const config = { access: ['counsellor' as const] };

export const planRoutes: Routes = async (app, context) => {
  const { db } = context;
  const response = { 200: followUpPlan };

  app.get('/api/plan', { config, schema: { summary: 'Read the follow-up plan', response } }, () =>
    readFollowUpPlan(db),
  );

  app.put(
    '/api/plan',
    { schema: { summary: 'Change the follow-up plan', body: followUpPlan, response } },
    async ({ body, account }) => {
      await db.transaction().execute((transaction) => savePlan(transaction, body));
      const automatic = [body.sendsMail && 'mail', body.sendsWhatsapp && 'WhatsApp'].filter(Boolean);
      await recordAudit(
        db,
        account,
        'changed-follow-up-plan',
        `Sends ${automatic.join(' and ') || 'nothing'} by itself`,
      );
      return readFollowUpPlan(db);
    },
  );

  app.post(
    '/api/leads/plan',
    {
      config,
      schema: {
        summary: 'Start the plan for leads that have gone quiet, so many a day',
        body: planForMany,
        response: { 200: plansGiven },
      },
    },
    async ({ body, account }) => givePlans(db, body, await viewerOf(db, account)),
  );

  app.delete(
    '/api/leads/:id/plan',
    { config, schema: { summary: "Stop a lead's plan", params: idParams, response: NO_CONTENT } },
    async ({ params, account }, reply) => {
      const viewer = await viewerOf(db, account);
      await db.transaction().execute((transaction) => stopPlan(transaction, params.id, viewer));
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/leads/:id/plan/send',
    {
      config,
      schema: {
        summary: "Send the message of a lead's step. A 409 says why it cannot be sent",
        params: idParams,
        body: z.strictObject({ step: z.int().min(1).max(10) }),
        response: NO_CONTENT,
      },
    },
    async ({ params, body, account }, reply) => {
      await sendStep(context, params.id, body.step, await viewerOf(db, account));
      return reply.code(204).send();
    },
  );
};
