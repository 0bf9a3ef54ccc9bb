import type { Channel, ChannelHealth, Delivery } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';

const MOST_LISTED = { unsent: 100, sent: 20 };

export async function channelHealthOf({ config, db }: Context, channel: Channel): Promise<ChannelHealth> {
  const latest = db
    .selectFrom('deliveries')
    .where('channel', '=', channel)
    .orderBy('attemptedAt', 'desc')
    .limit(1);
  const failure = await latest
    .select(['problem', sql<number>`count(*) over ()`.as('count')])
    .where('state', '<>', 'sent')
    .where('attempts', '>', 0)
    .executeTakeFirst();
  const success = await latest
    .select(['attemptedAt', 'problem'])
    .where('state', '=', 'sent')
    .executeTakeFirst();
  // Only the webhook's host: the rest of such an address is often its secret.
  const destination =
    channel === 'mail'
      ? config.mail?.to.map(({ address }) => address).join(', ')
      : config.webhook && new URL(config.webhook.url).host;
  return {
    channel,
    destination: destination ?? null,
    failing: failure?.count ?? 0,
    problem: (failure ?? success)?.problem ?? null,
    lastSentAt: success?.attemptedAt?.toISOString() ?? null,
  };
}

export async function listDeliveries(db: Db, which: 'unsent' | 'sent'): Promise<Delivery[]> {
  const rows = await db
    .selectFrom('deliveries')
    .leftJoin('enquiries', 'enquiries.id', 'deliveries.enquiryId')
    .selectAll('deliveries')
    .select(['name', 'leadId'])
    .where('state', which === 'sent' ? '=' : '<>', 'sent')
    .orderBy(which === 'sent' ? 'attemptedAt' : 'deliveries.createdAt', 'desc')
    .limit(MOST_LISTED[which])
    .execute();
  return rows.map((row) => ({
    ...row,
    attemptedAt: row.attemptedAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  }));
}
