import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../platform/db/schema';
import type { Jobs } from '../platform/jobs/jobs';
import { queueDeliveries } from './queue';
import type { Way } from './staff';
import type { AlertKind } from './tables';

const MOST_IN_TEN_MINUTES = 30;
const GATHER_MS = 60_000;

export interface Alert extends Way {
  kind: AlertKind;
  enquiryId: string;
}

const goesBy = ({ channel, accountId }: Way): Expression<SqlBool> =>
  sql<SqlBool>`channel = ${channel} and account_id is not distinct from ${accountId}`;

/** The summary that is still gathering, or a new one. Its row is held, so that it cannot leave meanwhile. */
async function openSummary(transaction: Db, jobs: Jobs, way: Way): Promise<string> {
  const open = await transaction
    .selectFrom('deliveries')
    .select('id')
    .where(goesBy(way))
    .where(sql<SqlBool>`kind = 'summary' and state <> 'sent' and attempted_at is null`)
    .forUpdate()
    .executeTakeFirst();
  if (open) return open.id;
  const runAt = new Date(Date.now() + GATHER_MS);
  const [id = ''] = await queueDeliveries(transaction, jobs, [{ ...way, kind: 'summary' }], runAt);
  return id;
}

async function queueFor(transaction: Db, jobs: Jobs, way: Way, alerts: Alert[]): Promise<void> {
  const { count } = await transaction
    .selectFrom('deliveries')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(goesBy(way))
    .where(
      sql<SqlBool>`created_at > now() - interval '10 minutes' and enquiry_id is not null and message_id is null`,
    )
    .executeTakeFirstOrThrow();
  const room = Math.max(MOST_IN_TEN_MINUTES - count, 0);
  await queueDeliveries(transaction, jobs, alerts.slice(0, room));
  if (alerts.length <= room) return;
  const deliveryId = await openSummary(transaction, jobs, way);
  await transaction
    .insertInto('summaryItems')
    .values(alerts.slice(room).map(({ enquiryId, kind }) => ({ deliveryId, enquiryId, kind })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Until the transaction ends, no other replica counts what has been sent against a limit. */
export async function holdLimits(transaction: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('message-limits'))`.execute(transaction);
}

/** No inbox and no person's phone gets more than 30 in ten minutes. The rest wait a minute, and go as one. */
export async function queueAlerts(transaction: Db, jobs: Jobs, alerts: Alert[]): Promise<void> {
  if (alerts.length === 0) return;
  await holdLimits(transaction);
  const ways = new Map(
    alerts.map(({ channel, accountId }) => [`${channel} ${accountId}`, { channel, accountId }]),
  );
  for (const way of ways.values()) {
    const own = alerts.filter(
      ({ channel, accountId }) => channel === way.channel && accountId === way.accountId,
    );
    await queueFor(transaction, jobs, way, own);
  }
}
