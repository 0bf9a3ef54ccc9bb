import { channel as channels, type Channel } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import type { ApiConfig } from '../platform/config';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Reaction } from '../platform/events/events';
import type { Job } from '../platform/jobs/job';
import type { Jobs } from '../platform/jobs/jobs';
import { readSettings } from '../content/site/settings';
import { DELIVERY_JOBS } from './deliver';

interface NewDelivery {
  channel: Channel;
  enquiryId?: string | null;
  day?: string | null;
}

async function queueDelivery(transaction: Db, jobs: Jobs, delivery: NewDelivery): Promise<void> {
  const added = await transaction
    .insertInto('deliveries')
    .values(delivery)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (added) await jobs.enqueue(transaction, DELIVERY_JOBS[delivery.channel], added, added.id);
}

/** Those that the operator has set up. */
export function channelsOf(config: ApiConfig): Channel[] {
  return channels.options.filter((channel) => config[channel]);
}

/** Whoever adds a walk-in has spoken to them, so nobody is told of one. */
export const notifyOfEnquiries: Reaction<'enquiry-received'> = {
  to: 'enquiry-received',
  async run(transaction, { config, jobs }, events) {
    const ids = events.filter(({ channel }) => channel !== 'walk-in').map(({ enquiryId }) => enquiryId);
    if (ids.length === 0 || channelsOf(config).length === 0) return;
    const stillHere = await transaction
      .selectFrom('enquiries')
      .select('id')
      .where('id', 'in', ids)
      .orderBy('serial')
      .execute();
    for (const { id: enquiryId } of stillHere) {
      for (const channel of channelsOf(config))
        await queueDelivery(transaction, jobs, { channel, enquiryId });
    }
  },
};

export const morningMail: Job = {
  name: 'morning-mail',
  dailyAt: 8,
  async run({ config, db, jobs }) {
    if (!config.mail) return;
    const day = dayOf(new Date(), (await readSettings(db)).timeZone);
    await db
      .transaction()
      .execute((transaction) => queueDelivery(transaction, jobs, { channel: 'mail', day }));
  },
};

/** What is waiting goes now. What was given up, or sent, begins again as a new delivery with three days of its own. */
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
    for (const { id, state, channel, enquiryId, day } of chosen) {
      if (state === 'waiting') {
        await jobs.hurry(transaction, DELIVERY_JOBS[channel], id);
      } else {
        await transaction.deleteFrom('deliveries').where('id', '=', id).execute();
        await queueDelivery(transaction, jobs, { channel, enquiryId, day });
      }
    }
    return chosen.length;
  });
}
