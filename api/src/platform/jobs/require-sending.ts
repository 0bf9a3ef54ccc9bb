import type { Db } from '../db/schema';
import { HttpError } from '../http/errors';
import { isSendingHeld } from './sending-hold';

/** For a route that sends something out at once. What goes through a job that is marked `sends` waits by itself. */
export async function requireSending(db: Db): Promise<void> {
  if (!(await isSendingHeld(db))) return;
  throw new HttpError(
    409,
    'This site was restored from a backup, and sends nothing until the owner confirms that it is the live one.',
  );
}
