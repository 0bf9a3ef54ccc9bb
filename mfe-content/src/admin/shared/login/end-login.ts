import { logOut } from '../../../session/kept';
import { call } from '../api/call';
import { ownDeviceId, unsubscribe } from '../push/this-device';
import { forgetExpiry } from './expiry';

/** Logs out, and ends this browser's pushes: the next person at it must not see them. */
export function endLogin(): void {
  // Else its person would be told that the pushes had expired.
  if (ownDeviceId()) void call('DELETE /api/devices/{id}', { params: { id: ownDeviceId() } }).catch(() => {});
  void unsubscribe().catch(() => {});
  forgetExpiry();
  logOut();
}
