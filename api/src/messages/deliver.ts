import { sql } from 'kysely';
import { toEnquiry } from '../leads/show';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Job } from '../platform/jobs/job';
import type { Jobs } from '../platform/jobs/jobs';
import { callWebhook } from './call-webhook';
import { allowNextTry } from './mail/pause';
import { sendMail } from './mail/send-mail';
import { staffMail } from './mail/staff-mail';
import { outcomeOf, type Outcome } from './outcome';
import { deliverPush } from './push/deliver-push';
import type { StoredDelivery } from './tables';
import { leadMail } from './to-leads/lead-mail';
import { markSent, markUnsent } from './to-leads/messages';

/** Each has a job of its own, so that a thousand mails to leads hold up no word of a new one. */
type Lane = StoredDelivery['channel'] | 'mail-to-lead';
type Routed = Pick<StoredDelivery, 'channel' | 'address'>;

const NO_LONGER_WANTED = 'Before it went, they asked for no mail or the address was taken off the lead.';

const laneOf = ({ channel, address }: Routed): Lane => (address ? 'mail-to-lead' : channel);

export const jobOf = (delivery: Routed): Job<{ id: string }> => DELIVERY_JOBS[laneOf(delivery)];

const jobsOf = (channel: StoredDelivery['channel']): Job<{ id: string }>[] =>
  channel === 'mail' ? [DELIVERY_JOBS.mail, DELIVERY_JOBS['mail-to-lead']] : [DELIVERY_JOBS[channel]];

/** The owner has mended or tested the channel, so its backlog need wait no longer. */
export async function retryChannelNow(db: Db, jobs: Jobs, channel: StoredDelivery['channel']): Promise<void> {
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

/** Reads what there is to say as it is now, and sends it. Undefined when there is no longer anything. */
async function attempt(context: Context, delivery: StoredDelivery): Promise<Outcome | undefined> {
  const { config, db } = context;
  const { id, channel, enquiryId } = delivery;
  if (channel === 'push') return deliverPush(context, delivery);
  if (channel === 'mail') {
    const mail = await (delivery.address ? leadMail : staffMail)(context, delivery);
    return mail && outcomeOf(sendMail(context, id, mail));
  }
  const row = await db.selectFrom('enquiries').selectAll().where('id', '=', enquiryId).executeTakeFirst();
  if (!row || row.spamReason) return undefined;
  return outcomeOf(callWebhook(config.webhook, id, { event: 'enquiry.created', enquiry: toEnquiry(row) }));
}

async function noteTeamMail(transaction: Db, { id, kind, enquiryId }: StoredDelivery): Promise<void> {
  const told =
    kind === 'summary'
      ? sql`select enquiry_id from summary_items where delivery_id = ${id} and kind = 'enquiry'`
      : sql`${enquiryId}`;
  await sql`
    insert into lead_history (lead_id, merged_from, enquiry_id, kind, value)
    select lead_id, merged_from, id, 'notified', 'mail' from enquiries where id in (${told}) and lead_id is not null
  `.execute(transaction);
}

async function record(transaction: Db, delivery: StoredDelivery, outcome: Outcome): Promise<boolean> {
  const { id, channel, kind, accountId } = delivery;
  if (outcome.sent && channel === 'mail' && !accountId && (kind === 'enquiry' || kind === 'summary')) {
    await noteTeamMail(transaction, delivery);
  }
  // One person's mistyped address would otherwise be tried again with every mail that goes.
  const isHopeless = Boolean(outcome.isFinal && accountId);
  const recorded = await transaction
    .updateTable('deliveries')
    .set({
      state: outcome.sent ? 'sent' : isHopeless ? 'failed' : 'waiting',
      problem: outcome.problem,
      attempts: sql`attempts + ${outcome.isHeld ? 0 : 1}`,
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
  const outcome = await attempt(context, delivery);
  // A lead's mistyped address is no fault of the channel: their history says so, and the owner's list does not.
  if (!outcome || (outcome.isFinal && delivery.address)) {
    await markUnsent(db, delivery.messageId, 'failed', outcome?.problem ?? NO_LONGER_WANTED);
    await db.deleteFrom('deliveries').where('id', '=', id).execute();
    return;
  }

  const isWaiting = await db.transaction().execute((transaction) => record(transaction, delivery, outcome));
  // One push service's answer says nothing of another's, nor a lead's mailbox of the others.
  if (outcome.sent && delivery.channel !== 'push' && !delivery.address)
    for (const job of jobsOf(delivery.channel)) await jobs.wakeBacklog(db, job);
  // The reason stays out of the log: a server's answer may quote the person's address.
  if (isWaiting) throw new Error('It was not sent. /admin/notifications says why.');
}

const TITLES: Record<Lane, string> = {
  mail: 'Sending mail to staff',
  'mail-to-lead': 'Sending mail to leads',
  push: "Sending notifications to staff's phones",
  webhook: 'Calling the webhook',
};

function deliveryJob(lane: Lane): Job<{ id: string }> {
  const job: Job<{ id: string }> = {
    name: `deliver-${lane}`,
    sends: true,
    run: (context, { id }) => deliver(context, id),
    title: TITLES[lane],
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
      if (lane === 'mail' || lane === 'mail-to-lead') await allowNextTry(transaction);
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
    timeoutSeconds: lane === 'push' ? 20 : 90,
    // A restart is how the server's settings are mended. The first release's backups hold deliveries, but no jobs.
    async onStart({ db, jobs }) {
      await db.transaction().execute(async (transaction) => {
        if (lane === 'mail') await allowNextTry(transaction);
        const waiting = await transaction
          .selectFrom('deliveries')
          .select(['id', 'channel', 'address'])
          .where('state', '=', 'waiting')
          .where('id', 'not in', transaction.selectFrom('jobs').select('id'))
          .orderBy('createdAt')
          .orderBy('id')
          .execute();
        for (const { id } of waiting.filter((delivery) => laneOf(delivery) === lane)) {
          await jobs.enqueue(transaction, job, { id }, id);
        }
        await jobs.retryNow(transaction, job);
      });
    },
  };
  return job;
}

export const DELIVERY_JOBS: Record<Lane, Job<{ id: string }>> = {
  mail: deliveryJob('mail'),
  'mail-to-lead': deliveryJob('mail-to-lead'),
  push: deliveryJob('push'),
  webhook: deliveryJob('webhook'),
};
