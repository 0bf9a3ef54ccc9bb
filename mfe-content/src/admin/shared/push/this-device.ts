import { ApiError } from '@parkota/api-contract/client';
import type { Renewal } from '@parkota/api-contract';
import { PUSH_NOTE } from '@parkota/api-contract/rules/push-note';
import { keptKey } from '../../../session/kept';
import { call } from '../api/call';

const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};
const BROWSERS = {
  Edge: /Edg/,
  'Samsung Internet': /Samsung/,
  Firefox: /Firefox|Fxi/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};

const firstOf = (names: Record<string, RegExp>): string | undefined =>
  Object.entries(names).find(([, mark]) => mark.test(navigator.userAgent))?.[0];

/** What stands in the way of pushes here, and what to do about it. */
export function pushObstacle(): string | undefined {
  if (!isSecureContext) return 'Pushes need the site to be at an https:// address.';
  if ('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window) return undefined;
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0
    ? 'On an iPhone or iPad, tap Share and then Add to Home Screen. Open it from there, log in, and come back to this page. It needs iOS 16.4 or later.'
    : 'This browser cannot show pushes, or not in a private window. Use Chrome, Edge, Firefox or Safari.';
}

/** The id under which this browser last subscribed for the person who is logged in. */
export const ownDeviceId = (): number => Number(localStorage.getItem(keptKey('device')));

function detailsOf(subscription: PushSubscription): {
  endpoint: string;
  keys: { p256dh: string; auth: string };
} {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  return { endpoint, keys: { p256dh, auth } };
}

/** With it the service worker renews the subscription while the admin is closed. Pushes work without it. */
async function leaveNote(note: { renewalKey?: string; publicKey: string }): Promise<void> {
  await caches
    .open(PUSH_NOTE.cache)
    .then((cache) => cache.put(PUSH_NOTE.path, new Response(JSON.stringify(note))))
    .catch(() => {});
}

async function register(subscription: PushSubscription, publicKey: string): Promise<void> {
  const name = `${firstOf(BROWSERS) ?? 'A browser'} on ${firstOf(SYSTEMS) ?? 'a computer'}`;
  const { id, renewalKey } = await call('POST /api/devices', { body: { name, ...detailsOf(subscription) } });
  localStorage.setItem(keptKey('device'), String(id));
  await leaveNote({ renewalKey, publicKey });
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  if (pushObstacle()) return undefined;
  return (await navigator.serviceWorker.getRegistration('/admin'))?.pushManager.getSubscription();
}

export async function unsubscribe(): Promise<void> {
  await (await currentSubscription())?.unsubscribe();
}

async function subscribeAfresh(publicKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register('/api/app/worker.js', { scope: '/admin' });
  const { pushManager } = await navigator.serviceWorker.ready;
  // An older one may be someone else's, or tied to the key of a site that has since been set up anew.
  await unsubscribe();
  return pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() =>
      Promise.reject(
        new ApiError(0, 'This browser could not reach its push service. Try again, or use another browser.'),
      ),
    );
}

/** Call it from a tap: a browser asks for permission only then. */
export async function turnPushOn(publicKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new ApiError(
      0,
      "This browser blocks the site's notifications. Allow them in its settings, and try again.",
    );
  }
  const [earlier, subscription] = [ownDeviceId(), await subscribeAfresh(publicKey)];
  // Its subscription has just been ended, and would later be reported as expired.
  if (earlier) await call('DELETE /api/devices/{id}', { params: { id: earlier } });
  await register(subscription, publicKey);
}

/** A new password ends the pushes to every device. This one has just proved itself. */
export async function keepPushOn(): Promise<void> {
  const subscription = ownDeviceId() ? await currentSubscription() : undefined;
  if (subscription) await register(subscription, (await call('GET /api/devices')).publicKey);
}

/** For a device that the API still lists. False when its pushes have stopped, and only its person can start them. */
export async function renewPush(publicKey: string): Promise<boolean> {
  if (pushObstacle() || Notification.permission !== 'granted') return false;
  const offer = (subscription: PushSubscription): Promise<Renewal> =>
    call('PUT /api/devices/{id}', { params: { id: ownDeviceId() }, body: detailsOf(subscription) });
  const current = await currentSubscription();
  let renewal = current && (await offer(current));
  if (!renewal || renewal.state === 'expired') {
    const fresh = await subscribeAfresh(publicKey).catch(() => undefined);
    renewal = fresh && (await offer(fresh));
  }
  if (renewal?.state !== 'on') return false;
  await leaveNote({ renewalKey: renewal.renewalKey, publicKey });
  return true;
}
