import { device, idParams, newDevice, sendOutcome, type Device } from '@parkota/api-contract';
import { z } from 'zod';
import type { Access } from '../../people/access';
import type { Routes } from '../../platform/context';
import { HttpError, invalid } from '../../platform/http/errors';
import { requireSending } from '../../platform/jobs/require-sending';
import { NO_CONTENT } from '../../platform/http/no-content';
import { devicesOf, isPushService, liveDevices, readPushKeys, sendPush, TEST_PUSH } from './send-push';

const MOST_DEVICES = 10;
const access: Access = ['counsellor'];

export const pushRoutes: Routes = async (app, context) => {
  const { config, db } = context;

  app.get(
    '/api/devices',
    {
      config: { access },
      schema: {
        summary:
          "List the caller's devices that take pushes, or for the owner everyone's, with the key to subscribe by",
        response: { 200: z.object({ publicKey: z.string(), items: z.array(device) }) },
      },
    },
    async ({ account }) => {
      const rows = await liveDevices(db)
        .select(['devices.id', 'accountId', 'username', 'name', 'lastSentAt', 'problem'])
        .$if(account.role !== 'owner', (query) => query.where('accountId', '=', account.id))
        .orderBy('username')
        .orderBy('devices.id')
        .execute();
      return {
        publicKey: (await readPushKeys(db)).publicKey,
        items: rows.map((row): Device => ({ ...row, lastSentAt: row.lastSentAt?.toISOString() ?? null })),
      };
    },
  );

  app.post(
    '/api/devices',
    {
      config: { access },
      schema: {
        summary: "Send the caller's pushes to a browser's subscription, in place of anyone else's",
        body: newDevice,
        response: { 200: device.pick({ id: true }) },
      },
    },
    async ({ account, body: { name, endpoint, keys } }) => {
      if (!isPushService(config, endpoint)) {
        throw invalid({
          endpoint: "This browser's push service is not known. Use Chrome, Edge, Firefox or Safari.",
        });
      }
      const others = (await devicesOf(db, account.id)).filter((one) => one.endpoint !== endpoint);
      if (others.length >= MOST_DEVICES) {
        throw new HttpError(400, `One person has at most ${MOST_DEVICES} devices. Remove one first.`);
      }
      const loginGeneration = db
        .selectFrom('accounts')
        .select('loginGeneration')
        .where('id', '=', account.id);
      const values = { ...keys, name, endpoint, accountId: account.id, loginGeneration };
      return db
        .insertInto('devices')
        .values(values)
        .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(values))
        .returning('id')
        .executeTakeFirstOrThrow();
    },
  );

  app.post(
    '/api/devices/:id/test',
    {
      config: { access },
      schema: {
        summary: "Push a test to one of the caller's devices",
        params: idParams,
        response: { 200: sendOutcome },
      },
    },
    async ({ account, params }) => {
      const own = (await devicesOf(db, account.id)).find(({ id }) => id === params.id);
      if (!own) throw new HttpError(404, 'This device no longer takes your pushes. Turn them on again.');
      await requireSending(db);
      return sendPush(context, own, TEST_PUSH);
    },
  );

  app.delete(
    '/api/devices/:id',
    {
      config: { access },
      schema: {
        summary: "Stop the pushes to a device: one's own, or for the owner anyone's",
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ account, params }, reply) => {
      await db
        .deleteFrom('devices')
        .where('id', '=', params.id)
        .$if(account.role !== 'owner', (query) => query.where('accountId', '=', account.id))
        .execute();
      return reply.code(204).send();
    },
  );
};
