import { channelHealth, channelName, delivery, sendOutcome } from '@parkota/api-contract';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { NO_CONTENT } from '../platform/http/no-content';
import { HttpError } from '../platform/http/errors';
import { requireSending } from '../platform/jobs/require-sending';
import { CHANNELS } from './channels';
import { cancelDelivery, retryChannelNow } from './deliver';
import { sendAgain } from './queue';
import { channelHealthOf, listDeliveries } from './report';

const channelParams = z.object({ channel: channelName });
const deliveryParams = z.object({ id: z.uuid() });
const queued = z.object({ queued: z.int() });
const GONE = 'This notification is no longer there.';

export const deliveryRoutes: Routes = async (app, context) => {
  const { db, jobs } = context;

  app.get(
    '/api/notifications',
    {
      schema: {
        summary: 'Whether each channel is on, and working',
        response: { 200: z.array(channelHealth) },
      },
    },
    async () => {
      const all = await Promise.all(
        Object.values(CHANNELS).map((channel) => channelHealthOf(context, channel)),
      );
      return all.filter(({ channel, state }) => state !== 'off' || !CHANNELS[channel].isHiddenWhileOff);
    },
  );

  app.post(
    '/api/notifications/:channel/test',
    {
      schema: {
        summary: "Send a test now, and say how it went. A push goes to the caller's own devices",
        params: channelParams,
        response: { 200: sendOutcome },
      },
    },
    async ({ params, account }) => {
      await requireSending(db);
      const channel = CHANNELS[params.channel];
      await channel.allowNextTry?.(db);
      const outcome = await channel.sendTest(context, account.id);
      const tested = { testedAt: sql<Date>`now()`, testProblem: outcome.sent ? null : outcome.problem };
      await db
        .insertInto('channelStates')
        .values({ channel: channel.name, ...tested })
        .onConflict((conflict) => conflict.column('channel').doUpdateSet(tested))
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
