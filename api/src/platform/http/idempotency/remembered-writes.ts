import { createHash } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../../db/schema';
import type { Job } from '../../jobs/job';
import type { IdempotencyTables } from './tables';

export type Outcome = Pick<IdempotencyTables['rememberedWrites'], 'fingerprint' | 'answer'> & {
  status: number;
};

const NOW = sql<Date>`now()`;
/** A lease is renewed while its write runs, so that one left by a process that died soon lapses. */
const LEASE = sql<Date>`now() + interval '30 seconds'`;
export const RENEW_MS = 5000;
const LOOK_AGAIN_MS = 100;

export function writeId(caller: string, key: string): string {
  return createHash('sha256').update(`${caller}\n${key}`).digest('hex');
}

/** The answer of a write that has ended well, while it is remembered. */
export async function findAnswer(db: Db, id: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('rememberedWrites')
    .select('answer')
    .where('id', '=', id)
    .where('expiresAt', '>', NOW)
    .executeTakeFirst();
  return row?.answer ?? undefined;
}

/**
 * Gives the outcome of the earlier write with this id, waiting for it if it is under way in any replica.
 * Without one, the caller now holds the id, and must `remember` or `release` it.
 */
export async function takeLease(db: Db, id: string): Promise<Outcome | undefined> {
  const fresh = { fingerprint: null, status: null, answer: null, expiresAt: LEASE };
  for (;;) {
    const leased = await db
      .insertInto('rememberedWrites')
      .values({ id, ...fresh })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(fresh).where('rememberedWrites.expiresAt', '<', NOW),
      )
      .returning('id')
      .executeTakeFirst();
    if (leased) return undefined;
    const earlier = await db
      .selectFrom('rememberedWrites')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (earlier?.status) return { ...earlier, status: earlier.status };
    await wait(LOOK_AGAIN_MS);
  }
}

export async function renew(db: Db, id: string): Promise<void> {
  await db
    .updateTable('rememberedWrites')
    .set({ expiresAt: LEASE })
    .where('id', '=', id)
    .where('status', 'is', null)
    .execute();
}

export async function remember(db: Db, id: string, outcome: Outcome): Promise<void> {
  await db
    .updateTable('rememberedWrites')
    .set({ ...outcome, expiresAt: sql`now() + interval '24 hours'` })
    .where('id', '=', id)
    .execute();
}

export async function release(db: Db, id: string): Promise<void> {
  await db.deleteFrom('rememberedWrites').where('id', '=', id).execute();
}

export const forgetOldWrites: Job = {
  name: 'forget-old-writes',
  title: 'Tidying the database',
  dailyAt: 3,
  run: ({ db }) => db.deleteFrom('rememberedWrites').where('expiresAt', '<', NOW).execute(),
};
