import { randomUUID } from 'node:crypto';
import { channel, channelHealth, delivery, sendOutcome } from '@parkota/api-contract';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { NO_CONTENT } from '../platform/http/no-content';
import { HttpError } from '../platform/http/errors';
import { requireSending } from '../platform/jobs/require-sending';
import { callWebhook } from './call-webhook';
import { cancelDelivery, retryChannelNow } from './deliver';
import { allowNextTry } from './mail/pause';
import { sendMail } from './mail/send-mail';
import { outcomeOf } from './outcome';
import { sendAgain } from './queue';
import { channelHealthOf, listDeliveries } from './report';

const channelParams = z.object({ channel });
const deliveryParams = z.object({ id: z.uuid() });
const queued = z.object({ queued: z.int() });
const GONE = 'This notification is no longer there.';

export const deliveryRoutes: Routes = async (app, context) => {
  const { config, db, jobs } = context;

  app.get(
    '/api/notifications',
    {
      schema: {
        summary: 'Whether mail and the webhook are on, and working',
        response: { 200: z.array(channelHealth) },
      },
    },
    () => Promise.all(channel.options.map((name) => channelHealthOf(context, name))),
  );

  app.post(
    '/api/notifications/:channel/test',
    {
      schema: {
        summary: 'Send a test now, and say how it went',
        params: channelParams,
        response: { 200: sendOutcome },
      },
    },
    async ({ params }) => {
      await requireSending(db);
      if (params.channel === 'mail') await allowNextTry(db);
      const outcome = await outcomeOf(
        params.channel === 'mail'
          ? sendMail(context, randomUUID(), {
              subject: 'A test of your enquiry notifications',
              text: `Mail from ${config.siteUrl} reaches you. Each new enquiry will arrive like this.`,
            })
          : callWebhook(config.webhook, randomUUID(), { event: 'test' }),
      );
      await db
        .updateTable('channelStates')
        .set({ testedAt: sql`now()`, testProblem: outcome.sent ? null : outcome.problem })
        .where('channel', '=', params.channel)
        .execute();
      if (outcome.sent) await retryChannelNow(db, jobs, params.channel);
      return outcome;
    },
  );

  app.post(
    '/api/notifications/:channel/send-again',
    {
      schema: {
        summary: 'Send all that has not gone on a channel',
        params: channelParams,
        response: { 200: queued },
      },
    },
    async ({ params }) => ({ queued: await sendAgain(context, params) }),
  );

  app.get(
    '/api/deliveries',
    {
      schema: {
        summary: 'The latest 100 notifications that have not gone, and the latest 20 that have',
        response: { 200: z.object({ unsent: z.array(delivery), sent: z.array(delivery) }) },
      },
    },
    async () => ({ unsent: await listDeliveries(db, 'unsent'), sent: await listDeliveries(db, 'sent') }),
  );

  app.post(
    '/api/deliveries/:id/send-again',
    { schema: { summary: 'Send one notification again', params: deliveryParams, response: { 200: queued } } },
    async ({ params }) => {
      if ((await sendAgain(context, params)) === 0) throw new HttpError(404, GONE);
      return { queued: 1 };
    },
  );

  app.delete(
    '/api/deliveries/:id',
    {
      schema: {
        summary: 'Dismiss a notification that has not gone. Its enquiry stays',
        response: NO_CONTENT,
        params: deliveryParams,
      },
    },
    async ({ params }, reply) => {
      const isDismissed = await db
        .transaction()
        .execute((transaction) => cancelDelivery(transaction, params.id));
      if (!isDismissed) throw new HttpError(404, GONE);
      return reply.code(204).send();
    },
  );
};
