import { sql, type Expression, type SqlBool } from 'kysely';
import { pauseIntake } from '../../leads/intake/take-enquiries';
import { retryChannelNow } from '../../messages/deliver';
import { fetchPrivateFile } from '../../messages/whatsapp/private-files';
import { noteReport } from '../../messages/whatsapp/statuses';
import { noteWish } from '../../messages/whatsapp/stops';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import type { Jobs } from '../../platform/jobs/jobs';
import type { SourceRow } from '../tables';
import type { StoredUpdate } from './tables';
import { takeSaid } from './take-said';

/** What the source's card shows of messages for a number that is not connected. */
export const aboutNumber = (numberId: string): string => `Phone number id: ${numberId}`;

async function unpark(transaction: Db, jobs: Jobs, which: Expression<SqlBool>): Promise<void> {
  const parked = await transaction
    .updateTable('whatsappUpdates')
    .set({ isParked: false })
    .where('isParked', '=', true)
    .where(which)
    .returning(['id', 'happenedAt'])
    .execute();
  for (const { id } of parked.toSorted((a, b) => Number(a.happenedAt) - Number(b.happenedAt)))
    await jobs.enqueue(transaction, applyUpdate, { id });
}

/** False when it must wait for its person to become a lead. */
async function apply(transaction: Db, jobs: Jobs, update: StoredUpdate): Promise<boolean> {
  const { content, numberId, phone, userId, happenedAt } = update;
  if (content.kind === 'status') await noteReport(transaction, content);
  else if (content.kind === 'preference') await noteWish(transaction, update, content.isStopped, happenedAt);
  else {
    const outcome = await takeSaid(transaction, jobs, update, content);
    if (outcome === 'began')
      await unpark(
        transaction,
        jobs,
        sql`number_id = ${numberId} and (phone = ${phone} or user_id = ${userId})`,
      );
    return outcome !== 'no-lead';
  }
  return true;
}

async function applyStored({ db, jobs, outbox }: Context, id: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    // Updates take turns with each other, with forms and with erasure, on every replica.
    await pauseIntake(transaction);
    const update = await transaction
      .selectFrom('whatsappUpdates')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (!update) return;
    const isDone = await apply(transaction, jobs, update);
    if (isDone) await transaction.deleteFrom('whatsappUpdates').where('id', '=', id).execute();
    else
      await transaction.updateTable('whatsappUpdates').set({ isParked: true }).where('id', '=', id).execute();
  });
  outbox.wake();
}

/** Meta's times are whole seconds, so within one the thread has the order of applying. Jobs may run in any order. */
async function applyInTurn(context: Context, id: string): Promise<void> {
  const { rows } = await sql<{ id: string }>`
    select earlier.id from whatsapp_updates own join whatsapp_updates earlier using (happened_at, number_id)
    where own.id = ${id} and earlier.serial < own.serial and not earlier.is_parked
      and (earlier.phone = own.phone or earlier.user_id = own.user_id)
    order by earlier.serial
  `.execute(context.db);
  for (const earlier of rows) await applyStored(context, earlier.id);
  await applyStored(context, id);
}

export const applyUpdate: Job<{ id: string }> = {
  name: 'apply-whatsapp-update',
  title: 'Taking in a WhatsApp message',
  path: '/admin/sources',
  ifCancelled: 'The message, or the news of its delivery, will not reach the desk.',
  run: (context, { id }) => applyInTurn(context, id),
  onCancel: (transaction, { id }) => transaction.deleteFrom('whatsappUpdates').where('id', '=', id).execute(),
  timeoutSeconds: 30,
};

/** The owner has connected or mended a number, so whatever waited for that goes on. */
export async function resumeNumber({ db, jobs }: Context, { kind, phoneNumberId }: SourceRow): Promise<void> {
  if (kind !== 'whatsapp' || !phoneNumberId) return;
  await db.transaction().execute(async (transaction) => {
    await unpark(transaction, jobs, sql`number_id = ${phoneNumberId}`);
    await transaction.deleteFrom('heldCalls').where('body', '=', aboutNumber(phoneNumberId)).execute();
    await retryChannelNow(transaction, jobs, 'whatsapp');
    await jobs.retryNow(transaction, fetchPrivateFile);
  });
}

export const forgetWhatsappUpdates: Job = {
  name: 'forget-whatsapp-updates',
  title: 'Removing WhatsApp updates that belong to no lead',
  dailyAt: 3,
  async run({ db }) {
    const weekAgo = sql<Date>`now() - interval '7 days'`;
    await db.deleteFrom('earlyStatuses').where('createdAt', '<', weekAgo).execute();
    await db
      .deleteFrom('whatsappUpdates')
      .where('isParked', '=', true)
      .where('createdAt', '<', weekAgo)
      .execute();
  },
};
