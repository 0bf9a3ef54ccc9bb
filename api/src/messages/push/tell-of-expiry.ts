import type { Reaction } from '../../platform/outbox/events';
import { tellOwner } from '../tell-owner';
import { keptDevices } from './send-push';

/** By mail and on their other devices. Someone who has neither is told by the owner. */
export const tellOfExpiredDevices: Reaction<'device-expired'> = {
  name: 'tell-of-expired-devices',
  title: 'Telling someone that their pushes have stopped',
  to: 'device-expired',
  async run(transaction, { jobs }, events) {
    const expired = await keptDevices(transaction)
      .select(['devices.id', 'accountId', 'username', 'name', 'expiredAt'])
      .where(
        'devices.id',
        'in',
        events.map(({ deviceId }) => deviceId),
      )
      .where('expiredAt', 'is not', null)
      .execute();
    for (const { id, accountId, username, name, expiredAt } of expired) {
      await tellOwner(transaction, jobs, {
        key: `device-expired:${id}:${expiredAt?.toISOString().slice(0, 10)}`,
        title: `Pushes to ${username} have stopped on ${name}`,
        text: 'The browser ended them, so a lead may have been missed. Open the desk on that device, and they start again.',
        path: '/admin',
        accountId,
      });
    }
  },
};
