import type { Channel, DeliveryState, SendOutcome } from '@parkota/api-contract';
import { sql, type Selectable } from 'kysely';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Job } from '../platform/jobs/job';
import { toEnquiry } from '../leads/inbox/list-enquiries';
import { callWebhook } from './call-webhook';
import { enquiryMail } from './enquiry-mail';
import { followUpMail } from './follow-up-mail';
import { sendMail } from './send-mail';
import type { NotificationTables } from './tables';

type StoredDelivery = Selectable<NotificationTables['deliveries']>;

export function outcomeOf(sending: Promise<string | null>): Promise<SendOutcome> {
  return sending.then(
    (problem) => ({ sent: true, problem }),
    ({ message }: Error) => ({ sent: false, problem: message.replaceAll('\0', '').slice(0, 500) }),
  );
}

/** Reads what there is to say as it is now, and sends it. Undefined when there is no longer anything. */
async function attempt(
  context: Context,
  { id, channel, enquiryId, day }: StoredDelivery,
): Promise<SendOutcome | undefined> {
  const { config, db } = context;
  if (day) {
    const mail = await followUpMail(context, day);
    return mail && outcomeOf(sendMail(config.mail, id, mail));
  }
  const row = await db.selectFrom('enquiries').selectAll().where('id', '=', enquiryId).executeTakeFirst();
  if (!row || row.spamReason) return undefined;
  const enquiry = toEnquiry(row);
  return outcomeOf(
    channel === 'mail'
      ? sendMail(config.mail, id, await enquiryMail(context, enquiry))
      : callWebhook(config.webhook, id, { event: 'enquiry.created', enquiry }),
  );
}

async function record(
  transaction: Db,
  { id, channel, enquiryId }: StoredDelivery,
  outcome: SendOutcome,
): Promise<DeliveryState | undefined> {
  if (outcome.sent && channel === 'mail') {
    await sql`
      insert into lead_events (lead_id, enquiry_id, kind, value)
      select lead_id, id, 'notified', 'mail' from enquiries where id = ${enquiryId} and lead_id is not null
    `.execute(transaction);
  }
  const recorded = await transaction
    .updateTable('deliveries')
    .set({
      state: outcome.sent
        ? 'sent'
        : sql`case when created_at < now() - interval '3 days' then 'failed' else 'waiting' end`,
      problem: outcome.problem,
      attempts: sql`attempts + 1`,
      attemptedAt: sql`now()`,
    })
    .where('id', '=', id)
    .returning('state')
    .executeTakeFirst();
  return recorded?.state;
}

async function deliver(context: Context, id: string): Promise<void> {
  const { db, jobs } = context;
  const delivery = await db.selectFrom('deliveries').selectAll().where('id', '=', id).executeTakeFirst();
  if (delivery?.state !== 'waiting') return;
  const outcome = await attempt(context, delivery);
  if (!outcome) {
    await db.deleteFrom('deliveries').where('id', '=', id).execute();
    return;
  }

  const state = await db.transaction().execute((transaction) => record(transaction, delivery, outcome));
  // The other side works, so the backlog need wait no longer.
  if (outcome.sent) await jobs.hurry(db, DELIVERY_JOBS[delivery.channel]);
  // The reason stays out of the log: a server's answer may quote the person's address.
  if (state === 'waiting') throw new Error('It will be tried again. /admin/notifications says why.');
}

function deliveryJob(channel: Channel): Job<{ id: string }> {
  const job: Job<{ id: string }> = {
    name: `deliver-${channel}`,
    run: (context, { id }) => deliver(context, id),
    // A delivery is given up by its age, long before this many tries.
    retry: { times: 1_000_000, firstWaitSeconds: 10, longestWaitSeconds: 300 },
    timeoutSeconds: 90,
    // A restart is how settings are mended. The first release's backups hold deliveries, but no jobs.
    async onStart({ db, jobs }) {
      await db.transaction().execute(async (transaction) => {
        const waiting = await transaction
          .selectFrom('deliveries')
          .select('id')
          .where('state', '=', 'waiting')
          .where('channel', '=', channel)
          .orderBy('createdAt')
          .orderBy('id')
          .execute();
        for (const { id } of waiting) await jobs.enqueue(transaction, job, { id }, id);
        await jobs.hurry(transaction, job);
      });
    },
  };
  return job;
}

export const DELIVERY_JOBS = { mail: deliveryJob('mail'), webhook: deliveryJob('webhook') };
