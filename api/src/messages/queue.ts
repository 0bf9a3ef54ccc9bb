import type { ChannelName } from '@parkota/api-contract';
import { sql, type Insertable, type SqlBool } from 'kysely';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Job } from '../platform/jobs/job';
import type { Jobs } from '../platform/jobs/jobs';
import { CHANNELS } from './channels';
import { jobOf } from './deliver';
import type { MessageTables } from './tables';
import { markUnsent } from './to-leads/messages';

/** Each with the job that will send it. Answers with their ids. */
export async function queueDeliveries(
  transaction: Db,
  jobs: Jobs,
  deliveries: Insertable<MessageTables['deliveries']>[],
  runAt?: Date,
): Promise<string[]> {
  if (deliveries.length === 0) return [];
  const added = await transaction
    .insertInto('deliveries')
    .values(deliveries)
    .onConflict((conflict) => conflict.doNothing())
    .returning(['id', 'channel', 'messageId', 'isBulk'])
    .execute();
  for (const { id, ...delivery } of added)
    await jobs.enqueue(transaction, jobOf(delivery), { id }, id, runAt);
  return added.map(({ id }) => id);
}

export const forgetOldDeliveries: Job = {
  name: 'forget-old-deliveries',
  title: 'Removing old notifications',
  dailyAt: 3,
  run({ db }) {
    const shortLived = Object.values(CHANNELS).flatMap(({ name, isShortLived }) =>
      isShortLived ? name : [],
    );
    return db
      .deleteFrom('deliveries')
      .where(sql<SqlBool>`(channel = any(${shortLived}::text[]) or kind = 'summary')`)
      .where(sql<SqlBool>`state = 'sent' and created_at < now() - interval '7 days'`)
      .execute();
  },
};

/** What is waiting goes now. What was given up, or sent, begins again under a new id, with three days of its own. */
export function sendAgain(
  { db, jobs }: Context,
  which: { id: string } | { channel: ChannelName },
): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    const chosen = await transaction
      .selectFrom('deliveries')
      .selectAll()
      .where((eb) =>
        'id' in which
          ? eb('id', '=', which.id)
          : eb.and([eb('channel', '=', which.channel), eb('state', '<>', 'sent')]),
      )
      .orderBy('createdAt')
      .forUpdate()
      .execute();
    for (const name of new Set(chosen.map(({ channel }) => channel)))
      await CHANNELS[name].allowNextTry?.(transaction);
    for (const delivery of chosen) {
      if (delivery.state === 'waiting') {
        await jobs.retryNow(transaction, jobOf(delivery), delivery.id);
        continue;
      }
      await transaction.deleteFrom('jobs').where('id', '=', delivery.id).execute();
      const { id } = await transaction
        .updateTable('deliveries')
        .set({
          id: sql`default`,
          createdAt: sql`now()`,
          state: 'waiting',
          attempts: 0,
          reached: [],
          problem: null,
          attemptedAt: null,
        })
        .where('id', '=', delivery.id)
        .returning('id')
        .executeTakeFirstOrThrow();
      await markUnsent(transaction, delivery.messageId, 'queued');
      await jobs.enqueue(transaction, jobOf(delivery), { id }, id);
    }
    return chosen.length;
  });
}
