import type { ChannelName, DeliveryKind } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { Postponed, type Job } from '../platform/jobs/job';
import type { Jobs } from '../platform/jobs/jobs';
import { laneOf, type Channel, type Lane } from './channel';
import { CHANNELS } from './channels';
import type { Outcome } from './outcome';
import type { StoredDelivery } from './tables';
import { mayLeaveNow, PLAN_HAS_STOPPED } from './to-leads/by-itself';
import { BOOKING_CHANGED, markSent, markUnsent, NO_LONGER_DUE } from './to-leads/messages';

type DeliveryJob = Job<{ id: string }> & { channel: ChannelName; lane: Lane };

const LANES: Lane[] = ['usual', 'toLeads', 'bulk'];
const JOB_ENDINGS: Record<Lane, string> = { usual: '', toLeads: '-to-lead', bulk: '-in-bulk' };

const NO_LONGER_WANTED = 'Before it went, they asked not to get it, or the address was taken off the lead.';

const WHY_DROPPED: Partial<Record<DeliveryKind, string>> = {
  'fee-reminder': NO_LONGER_DUE,
  booking: BOOKING_CHANGED,
  'class-reminder': BOOKING_CHANGED,
};

const jobsOf = (name: ChannelName): DeliveryJob[] => DELIVERY_JOBS.filter(({ channel }) => channel === name);

export function jobOf({
  channel,
  ...delivery
}: Pick<StoredDelivery, 'channel' | 'messageId' | 'isBulk'>): DeliveryJob {
  const job = jobsOf(channel).find(({ lane }) => lane === laneOf(delivery));
  if (!job) throw new Error(`The channel ${channel} carries no messages to leads.`);
  return job;
}

/** The owner has mended or tested the channel, so its backlog need wait no longer. */
export async function retryChannelNow(db: Db, jobs: Jobs, channel: ChannelName): Promise<void> {
  for (const job of jobsOf(channel)) await jobs.retryNow(db, job);
}

/** Drops a delivery that has not gone, with its job. False when there is none. */
export async function cancelDelivery(transaction: Db, id: string): Promise<boolean> {
  await transaction
    .deleteFrom('jobs')
    .where('id', 'in', transaction.selectFrom('deliveries').select('id').where('id', '=', id))
    .execute();
  const dropped = await transaction
    .deleteFrom('deliveries')
    .where('id', '=', id)
    .where('state', '<>', 'sent')
    .returning('messageId')
    .executeTakeFirst();
  if (dropped) await markUnsent(transaction, dropped.messageId, 'failed', 'It was cancelled.');
  return Boolean(dropped);
}

async function record(transaction: Db, delivery: StoredDelivery, outcome: Outcome): Promise<boolean> {
  const { id, channel, accountId } = delivery;
  if (outcome.sent) await CHANNELS[channel].onSent?.(transaction, delivery);
  // One person's mistyped address would otherwise be tried again with every mail that goes.
  const isHopeless = Boolean(outcome.isFinal && accountId);
  const recorded = await transaction
    .updateTable('deliveries')
    .set({
      state: outcome.sent ? 'sent' : isHopeless ? 'failed' : 'waiting',
      problem: outcome.problem,
      attempts: sql`attempts + ${outcome.waitSeconds ? 0 : 1}`,
      attemptedAt: sql`now()`,
    })
    .where('id', '=', id)
    .returning('state')
    .executeTakeFirst();
  if (outcome.sent && delivery.messageId) await markSent(transaction, delivery);
  return recorded?.state === 'waiting';
}

async function deliver(context: Context, id: string): Promise<void> {
  const { db, jobs } = context;
  const delivery = await db.selectFrom('deliveries').selectAll().where('id', '=', id).executeTakeFirst();
  if (delivery?.state !== 'waiting') return;
  const channel = CHANNELS[delivery.channel];
  const mayLeave = await mayLeaveNow(db, delivery);
  const outcome = mayLeave ? await channel.send(context, delivery) : undefined;
  // A lead's mistyped address is no fault of the channel: their history says so, and the owner's list does not.
  if (!outcome || (outcome.isFinal && delivery.messageId)) {
    await db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('deliveries').where('id', '=', id).execute();
      const why = WHY_DROPPED[delivery.kind] ?? NO_LONGER_WANTED;
      await markUnsent(
        transaction,
        delivery.messageId,
        'failed',
        outcome?.problem ?? (mayLeave ? why : PLAN_HAS_STOPPED),
      );
    });
    return;
  }

  const isWaiting = await db.transaction().execute((transaction) => record(transaction, delivery, outcome));
  // One lead's mailbox says nothing of the others.
  if (outcome.sent && channel.hasOneServer && !delivery.messageId)
    for (const job of jobsOf(delivery.channel)) await jobs.wakeBacklog(db, job);
  if (outcome.waitSeconds) throw new Postponed(outcome.waitSeconds);
  // The reason stays out of the log: a server's answer may quote the person's address.
  if (isWaiting) throw new Error('It was not sent. /admin/notifications says why.');
}

function deliveryJob(channel: Channel, title: string, lane: Lane): DeliveryJob {
  const job: DeliveryJob = {
    name: `deliver-${channel.name}${JOB_ENDINGS[lane]}`,
    channel: channel.name,
    lane,
    sends: true,
    mustWait: async (context) => (await channel.mustWait?.(context, lane)) ?? false,
    run: (context, { id }) => deliver(context, id),
    title,
    path: '/admin/notifications',
    ifCancelled: 'It will not be sent. The enquiry and its lead stay.',
    describe: (db, { id }) =>
      db
        .selectFrom('deliveries')
        .leftJoin('enquiries', 'enquiries.id', 'deliveries.enquiryId')
        .select(['name as subject', 'problem'])
        .where('deliveries.id', '=', id)
        .executeTakeFirst(),
    async onGiveUp(transaction, { id }) {
      const failed = await transaction
        .updateTable('deliveries')
        .set({ state: 'failed' })
        .where('id', '=', id)
        .where('state', '=', 'waiting')
        .returning(['messageId', 'problem'])
        .executeTakeFirst();
      if (failed) await markUnsent(transaction, failed.messageId, 'failed', failed.problem);
    },
    async onRetry(transaction, { id }) {
      await channel.allowNextTry?.(transaction);
      const again = await transaction
        .updateTable('deliveries')
        .set({ state: 'waiting' })
        .where('id', '=', id)
        .where('state', '=', 'failed')
        .returning('messageId')
        .executeTakeFirst();
      if (again) await markUnsent(transaction, again.messageId, 'queued');
    },
    onCancel: (transaction, { id }) => cancelDelivery(transaction, id),
    timeoutSeconds: channel.timeoutSeconds,
    // A restart is how the server's settings are mended. The first release's backups hold deliveries, but no jobs.
    async onStart({ db, jobs }) {
      await db.transaction().execute(async (transaction) => {
        await channel.allowNextTry?.(transaction);
        const waiting = await transaction
          .selectFrom('deliveries')
          .select('id')
          .where('channel', '=', channel.name)
          .where('messageId', lane === 'usual' ? 'is' : 'is not', null)
          .where('isBulk', '=', lane === 'bulk')
          .where('state', '=', 'waiting')
          .where('id', 'not in', transaction.selectFrom('jobs').select('id'))
          .orderBy('createdAt')
          .orderBy('id')
          .execute();
        for (const { id } of waiting) await jobs.enqueue(transaction, job, { id }, id);
        await jobs.retryNow(transaction, job);
      });
    },
  };
  return job;
}

/** Messages to leads have a job of their own, so that a thousand of them hold up no word of a new enquiry. */
export const DELIVERY_JOBS: DeliveryJob[] = Object.values(CHANNELS).flatMap((channel) =>
  LANES.flatMap((lane) => {
    const title = channel.jobTitles[lane];
    return title ? deliveryJob(channel, title, lane) : [];
  }),
);
