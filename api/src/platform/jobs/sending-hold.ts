// A restored site may be a rehearsal, so it sends nothing until someone says that it is the live one.
import type { Db } from '../db/schema';

export async function isSendingHeld(db: Db): Promise<boolean> {
  return Boolean(await db.selectFrom('sendingHold').select('isOnly').executeTakeFirst());
}

/** Jobs that are marked `sends` wait from now on. */
export async function holdSending(db: Db): Promise<void> {
  await db
    .insertInto('sendingHold')
    .defaultValues()
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** What has waited goes within a second. */
export async function releaseSending(db: Db): Promise<void> {
  await db.deleteFrom('sendingHold').execute();
}
