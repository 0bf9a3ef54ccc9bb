// Attempts are counted in the database, so that replicas share the limit and a restart does not lift it.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';

const MAX_FAILURES = 10;

const digest = (text: string): string => createHash('sha256').update(text.toLowerCase()).digest('hex');

/** It begins with the name's own digest, by which `liftLimit` finds the attempts from every address. */
export function attemptKey(address: string, username: string): string {
  return digest(username) + digest(`${address} ${username}`);
}

/** Counts the attempt before its password is checked, so that guesses sent together cannot all slip under. */
export async function countAttempt(db: Db, key: string): Promise<void> {
  await db
    .deleteFrom('loginAttempts')
    .where('startedAt', '<', sql<Date>`now() - interval '15 minutes'`)
    .execute();
  const { count } = await db
    .insertInto('loginAttempts')
    .values({ key, count: 1 })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ count: sql`login_attempts.count + 1` }))
    .returning('count')
    .executeTakeFirstOrThrow();
  if (count > MAX_FAILURES) {
    throw new HttpError(
      429,
      `Too many failed logins: the limit is ${MAX_FAILURES} in 15 minutes. Try again later.`,
    );
  }
}

export async function forgetAttempts(db: Db, key: string): Promise<void> {
  await db.deleteFrom('loginAttempts').where('key', '=', key).execute();
}

/** For an attempt that turned out to be neither a failure nor a login. */
export async function uncountAttempt(db: Db, key: string): Promise<void> {
  await db
    .updateTable('loginAttempts')
    .set({ count: sql`count - 1` })
    .where('key', '=', key)
    .execute();
}

export async function liftLimit(db: Db, username: string): Promise<void> {
  await db
    .deleteFrom('loginAttempts')
    .where('key', 'like', `${digest(username)}%`)
    .execute();
}
