import type { pushSubscription, Renewal } from '@parkota/api-contract';
import type { z } from 'zod';
import type { ApiConfig } from '../../platform/config';
import type { Context } from '../../platform/context';
import { invalid } from '../../platform/http/errors';
import { isPushService, keptDevices } from './send-push';

export function requirePushService(config: ApiConfig, endpoint: string): void {
  if (!isPushService(config, endpoint))
    throw invalid({
      endpoint: "This browser's push service is not known. Use Chrome, Edge, Firefox or Safari.",
    });
}

/** Gives a device the subscription that its browser has now. One that was turned off, or whose logins ended, stays off. */
export async function renewDevice(
  { config, db }: Context,
  which: { renewalKey: string } | { id: number; accountId: number },
  { endpoint, keys }: z.infer<typeof pushSubscription>,
): Promise<Renewal> {
  requirePushService(config, endpoint);
  const device = await keptDevices(db)
    .select(['devices.id', 'endpoint', 'expiredAt', 'renewalKey'])
    .where((eb) =>
      'id' in which
        ? eb.and({ 'devices.id': which.id, accountId: which.accountId })
        : eb('renewalKey', '=', which.renewalKey),
    )
    .executeTakeFirst();
  if (!device) return { state: 'off' };
  const on: Renewal = { state: 'on', renewalKey: device.renewalKey };
  if (device.endpoint === endpoint) return device.expiredAt ? { state: 'expired' } : on;
  const holder = db
    .selectFrom('devices')
    .select('id')
    .where('endpoint', '=', endpoint)
    .where('id', '<>', device.id);
  const { numUpdatedRows } = await db
    .updateTable('devices')
    .set({ ...keys, endpoint, expiredAt: null, problem: null })
    .where('id', '=', device.id)
    .where((eb) => eb.not(eb.exists(holder)))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0 ? on : { state: 'taken' };
}
