// A provider that refuses the account would refuse each waiting mail too, and holds every try against it. So mail
// pauses, and nothing is given up meanwhile. One mail at a time tries again, ever more seldom, up to an hour apart.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { publish } from '../../platform/outbox/events';
import { ADDRESSES, BLOCKS, type BlockCause } from './blocks';

declare module '../../platform/outbox/events' {
  interface Events {
    /** The provider has refused the account, for the first time or again. */
    'mail-paused': { cause: BlockCause };
  }
}

export interface Pause {
  cause: BlockCause;
  reason: string;
  isTryDue: boolean;
}

const nextTry = (cause: BlockCause): RawBuilder<Date> => sql`now() + least(
  greatest(now() - coalesce(paused_at, now()), make_interval(mins => ${BLOCKS[cause].firstWaitMinutes})), interval '1 hour'
)`;

/** Staff can verify their addresses, so a sandbox holds only mail to leads. */
export const holdsStaffMail = (cause: BlockCause): boolean => cause !== 'sandbox';

/** Answers with the seconds until the next try. */
export function pause(db: Db, cause: BlockCause, problem: string): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    await publish(transaction, 'mail-paused', [{ cause }]);
    const { seconds } = await transaction
      .updateTable('channelStates')
      .set({
        pauseCause: cause,
        // Erasure does not reach it.
        pauseReason: problem.replace(ADDRESSES, '…'),
        pausedAt: sql`case when pause_cause = ${cause} then paused_at else now() end`,
        pausedUntil: nextTry(cause),
      })
      .where('channel', '=', 'mail')
      .returning(sql<number>`extract(epoch from paused_until - now())::int`.as('seconds'))
      .executeTakeFirstOrThrow();
    return seconds;
  });
}

/** The mails that met the refusal were told to wait. */
async function wakeRefused(db: Db): Promise<void> {
  await sql`
    update jobs set run_at = now() where run_at > now() and failing_since is null
      and id in (select id from deliveries where channel = 'mail' and state = 'waiting' and problem is not null)
  `.execute(db);
}

/** The backlog then goes at the usual pace, with no rush at first. */
export async function resume(db: Db): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('channelStates')
    .set({
      pauseCause: null,
      pauseReason: null,
      pausedAt: null,
      pausedUntil: null,
      pacedUntil: sql`case when pause_cause = 'login' then paced_until else now() - interval '1 millisecond' end`,
    })
    .where(sql<SqlBool>`channel = 'mail' and paused_at is not null`)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows < 1) return;
  await wakeRefused(db);
  // What was failing before the pause gets its three days afresh.
  await sql`
    update jobs set failing_since = now() where failing_since is not null
      and id in (select id from deliveries where channel = 'mail' and state = 'waiting')
  `.execute(db);
  await db.updateTable('notices').set({ isDismissed: true }).where('key', 'like', 'mail-paused:%').execute();
}

export async function allowNextTry(db: Db): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('channelStates')
    .set({ pausedUntil: sql`now() - interval '1 second'` })
    .where(sql<SqlBool>`channel = 'mail' and paused_at is not null`)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) await wakeRefused(db);
}

/** The pause that holds this kind of mail, if one does. */
export async function readPause(db: Db, isToLead: boolean): Promise<Pause | undefined> {
  const { cause, reason, isTryDue } = await db
    .selectFrom('channelStates')
    .select([
      'pauseCause as cause',
      'pauseReason as reason',
      sql<boolean>`paused_until <= now()`.as('isTryDue'),
    ])
    .where('channel', '=', 'mail')
    .executeTakeFirstOrThrow();
  return cause && reason && (isToLead || holdsStaffMail(cause)) ? { cause, reason, isTryDue } : undefined;
}

/** Of all who ask when a try is due, on any replica, one is let through. */
export async function takeTry(db: Db, { cause }: Pause): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('channelStates')
    .set({ pausedUntil: nextTry(cause) })
    .where(sql<SqlBool>`channel = 'mail' and paused_until <= now()`)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
