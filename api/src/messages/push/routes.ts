import { randomUUID } from 'node:crypto';
import {
  device,
  idParams,
  newDevice,
  pushSubscription,
  renewal,
  sendOutcome,
  type Device,
} from '@parkota/api-contract';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Access } from '../../people/access';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { requireSending } from '../../platform/jobs/require-sending';
import { NO_CONTENT } from '../../platform/http/no-content';
import { renewDevice, requirePushService } from './renew-device';
import { devicesOf, keptDevices, readPushKeys, sendPush, TEST_PUSH } from './send-push';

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
        response: {
          200: z.object({
            publicKey: z.string(),
            items: z.array(device),
            expired: z.array(device).meta({ description: 'Those whose subscription has ended.' }),
          }),
        },
      },
    },
    async ({ account }) => {
      const rows = await keptDevices(db)
        .select(['devices.id', 'accountId', 'username', 'name', 'lastSentAt', 'problem', 'expiredAt'])
        .$if(account.role !== 'owner', (query) => query.where('accountId', '=', account.id))
        .orderBy('username')
        .orderBy('devices.id')
        .execute();
      const shown = (isExpired: boolean): Device[] =>
        rows
          .filter(({ expiredAt }) => Boolean(expiredAt) === isExpired)
          .map((row) => ({ ...row, lastSentAt: row.lastSentAt?.toISOString() ?? null }));
      return {
        publicKey: (await readPushKeys(db)).publicKey,
        items: shown(false),
        expired: shown(true),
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
        response: { 200: device.pick({ id: true }).extend({ renewalKey: z.uuid() }) },
      },
    },
    async ({ account, body: { name, endpoint, keys } }) => {
      requirePushService(config, endpoint);
      const others = (await devicesOf(db, account.id)).filter((one) => one.endpoint !== endpoint);
      if (others.length >= MOST_DEVICES) {
        throw new HttpError(400, `One person has at most ${MOST_DEVICES} devices. Remove one first.`);
      }
      await db
        .deleteFrom('devices')
        .where('accountId', '=', account.id)
        .where(
          sql<SqlBool>`expired_at is not null and (name = ${name} or expired_at < now() - interval '30 days')`,
        )
        .execute();
      const loginGeneration = db
        .selectFrom('accounts')
        .select('loginGeneration')
        .where('id', '=', account.id);
      const values = {
        ...keys,
        name,
        endpoint,
        accountId: account.id,
        loginGeneration,
        expiredAt: null,
        renewalKey: randomUUID(),
      };
      return db
        .insertInto('devices')
        .values(values)
        .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(values))
        .returning(['id', 'renewalKey'])
        .executeTakeFirstOrThrow();
    },
  );

  app.put(
    '/api/devices/:id',
    {
      config: { access },
      schema: {
        summary: "Give one of the caller's devices the subscription that its browser has now",
        params: idParams,
        body: pushSubscription,
        response: { 200: renewal },
      },
    },
    ({ account, params, body }) => renewDevice(context, { id: params.id, accountId: account.id }, body),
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
