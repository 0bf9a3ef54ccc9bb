import { logOut } from '../../../session/kept';
import { unsubscribe } from '../push/this-device';

/** Logs out, and ends this browser's pushes: the next person at it must not see them. */
export function endLogin(): void {
  void unsubscribe().catch(() => {});
  logOut();
}
