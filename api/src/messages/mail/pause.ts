// A server that refuses the login would refuse each waiting mail's too, and locks an account that keeps failing.
// So the channel pauses, and one mail at a time tries again: after a minute, then ever more seldom, up to an hour apart.
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';

const NEXT_TRY = sql<Date>`
  now() + least(greatest(now() - coalesce(paused_at, now()), interval '1 minute'), interval '1 hour')
`;

export async function pause(db: Db, pauseReason: string): Promise<void> {
  await db
    .updateTable('channelStates')
    .set({ pauseReason, pausedAt: sql`coalesce(paused_at, now())`, pausedUntil: NEXT_TRY })
    .where('channel', '=', 'mail')
    .execute();
}

export async function resume(db: Db): Promise<void> {
  await db
    .updateTable('channelStates')
    .set({ pauseReason: null, pausedAt: null, pausedUntil: null })
    .where(sql<SqlBool>`channel = 'mail' and paused_at is not null`)
    .execute();
}

export async function allowNextTry(db: Db): Promise<void> {
  await db
    .updateTable('channelStates')
    .set({ pausedUntil: sql`now() - interval '1 second'` })
    .where(sql<SqlBool>`channel = 'mail' and paused_at is not null`)
    .execute();
}

/** Why the caller must not try now, if it must not. Of all who ask when a try is due, one is let through. */
export async function whyHeld(db: Db): Promise<string | null> {
  const { pauseReason } = await db
    .selectFrom('channelStates')
    .select('pauseReason')
    .where('channel', '=', 'mail')
    .executeTakeFirstOrThrow();
  if (!pauseReason) return null;
  const { numUpdatedRows } = await db
    .updateTable('channelStates')
    .set({ pausedUntil: NEXT_TRY })
    .where(sql<SqlBool>`channel = 'mail' and paused_until <= now()`)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0 ? null : pauseReason;
}
