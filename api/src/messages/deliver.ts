import { sql } from 'kysely';
import { toEnquiry } from '../leads/inbox/list-enquiries';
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
import { leadMail, markHistory } from './to-leads/lead-mail';

/** Each has a job of its own, so that a thousand mails to leads hold up no word of a new one. */
type Lane = StoredDelivery['channel'] | 'mail-to-lead';
type Routed = Pick<StoredDelivery, 'channel' | 'address'>;

const laneOf = ({ channel, address }: Routed): Lane => (address ? 'mail-to-lead' : channel);

export const jobOf = (delivery: Routed): Job<{ id: string }> => DELIVERY_JOBS[laneOf(delivery)];

/** The other side works, so the channel's backlog need wait no longer. */
export async function retryChannelNow(db: Db, jobs: Jobs, channel: StoredDelivery['channel']): Promise<void> {
  await jobs.retryNow(db, DELIVERY_JOBS[channel]);
  if (channel === 'mail') await jobs.retryNow(db, DELIVERY_JOBS['mail-to-lead']);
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
    insert into lead_events (lead_id, enquiry_id, kind, value)
    select lead_id, id, 'notified', 'mail' from enquiries where id in (${told}) and lead_id is not null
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
      state: outcome.sent
        ? 'sent'
        : sql`case when ${isHopeless} or created_at < now() - interval '3 days' then 'failed' else 'waiting' end`,
      problem: outcome.problem,
      attempts: sql`attempts + ${outcome.isHeld ? 0 : 1}`,
      attemptedAt: sql`now()`,
    })
    .where('id', '=', id)
    .returning('state')
    .executeTakeFirst();
  const isWaiting = recorded?.state === 'waiting';
  if (!isWaiting) await markHistory(transaction, delivery.eventId, outcome.sent ? 'sent' : 'not-sent');
  return isWaiting;
}

async function deliver(context: Context, id: string): Promise<void> {
  const { db, jobs } = context;
  const delivery = await db.selectFrom('deliveries').selectAll().where('id', '=', id).executeTakeFirst();
  if (delivery?.state !== 'waiting') return;
  const outcome = await attempt(context, delivery);
  // A lead's mistyped address is no fault of the channel: their history says so, and the owner's list does not.
  if (!outcome || (outcome.isFinal && delivery.address)) {
    await markHistory(db, delivery.eventId, 'not-sent');
    await db.deleteFrom('deliveries').where('id', '=', id).execute();
    return;
  }

  const isWaiting = await db.transaction().execute((transaction) => record(transaction, delivery, outcome));
  // One push service's answer says nothing of another's, nor a lead's mailbox of the others.
  if (outcome.sent && delivery.channel !== 'push' && !delivery.address)
    await retryChannelNow(db, jobs, delivery.channel);
  // The reason stays out of the log: a server's answer may quote the person's address.
  if (isWaiting) throw new Error('It will be tried again. /admin/notifications says why.');
}

function deliveryJob(lane: Lane): Job<{ id: string }> {
  const job: Job<{ id: string }> = {
    name: `deliver-${lane}`,
    sends: true,
    run: (context, { id }) => deliver(context, id),
    // A delivery is given up by its age, long before this many tries.
    retry: { times: 1_000_000, firstWaitSeconds: 10, longestWaitSeconds: 300 },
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
