import type { Channel } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import { sql, type Insertable, type SqlBool } from 'kysely';
import { readSettings } from '../content/site/settings';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Job } from '../platform/jobs/job';
import type { Jobs } from '../platform/jobs/jobs';
import { jobOf } from './deliver';
import { allowNextTry } from './mail/pause';
import { readMail } from './mail/settings';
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
    .returning(['id', 'channel', 'address'])
    .execute();
  for (const { id, ...delivery } of added)
    await jobs.enqueue(transaction, jobOf(delivery), { id }, id, runAt);
  return added.map(({ id }) => id);
}

export const morningMail: Job = {
  name: 'morning-mail',
  title: 'Preparing the morning mail',
  dailyAt: 8,
  async run({ config, db, jobs }) {
    if (!(await readMail({ config, db }))) return;
    const day = dayOf(new Date(), (await readSettings(db)).timeZone);
    await db
      .transaction()
      .execute((transaction) =>
        queueDeliveries(transaction, jobs, [{ channel: 'mail', kind: 'follow-ups', day }]),
      );
  },
};

export const forgetOldDeliveries: Job = {
  name: 'forget-old-deliveries',
  title: 'Removing old notifications',
  dailyAt: 3,
  run: ({ db }) =>
    db
      .deleteFrom('deliveries')
      .where(
        sql<SqlBool>`(channel = 'push' or kind = 'summary') and state = 'sent' and created_at < now() - interval '7 days'`,
      )
      .execute(),
};

/** What is waiting goes now. What was given up, or sent, begins again under a new id, with three days of its own. */
export function sendAgain(
  { db, jobs }: Context,
  which: { id: string } | { channel: Channel },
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
    if (chosen.some(({ channel }) => channel === 'mail')) await allowNextTry(transaction);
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
