import { ApiError } from '@parkota/api-contract/client';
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

async function register(subscription: PushSubscription): Promise<void> {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  const name = `${firstOf(BROWSERS) ?? 'A browser'} on ${firstOf(SYSTEMS) ?? 'a computer'}`;
  const { id } = await call('POST /api/devices', { body: { name, endpoint, keys: { p256dh, auth } } });
  localStorage.setItem(keptKey('device'), String(id));
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  if (pushObstacle()) return undefined;
  return (await navigator.serviceWorker.getRegistration('/admin'))?.pushManager.getSubscription();
}

/** The push service then tells the API that the device is gone, so this needs no login. */
export async function unsubscribe(): Promise<void> {
  await (await currentSubscription())?.unsubscribe();
}

/** Call it from a tap: a browser asks for permission only then. */
export async function turnPushOn(publicKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new ApiError(
      0,
      "This browser blocks the site's notifications. Allow them in its settings, and try again.",
    );
  }
  await navigator.serviceWorker.register('/api/app/worker.js', { scope: '/admin' });
  const { pushManager } = await navigator.serviceWorker.ready;
  // An older one may be someone else's, or tied to the key of a site that has since been set up anew.
  await unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() =>
      Promise.reject(
        new ApiError(0, 'This browser could not reach its push service. Try again, or use another browser.'),
      ),
    );
  await register(subscription);
}

/** A new password ends the pushes to every device. This one has just proved itself. */
export async function keepPushOn(): Promise<void> {
  const subscription = ownDeviceId() ? await currentSubscription() : undefined;
  if (subscription) await register(subscription);
}
