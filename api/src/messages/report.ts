import type { Channel, ChannelHealth, Delivery } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { readMail, warningOf } from './mail/settings';

const MOST_LISTED = { unsent: 100, sent: 20 };

async function destinationOf(
  context: Context,
  channel: Channel,
): Promise<Pick<ChannelHealth, 'destination' | 'warning'>> {
  const { webhook } = context.config;
  // Only the webhook's host: the rest of such an address is often its secret.
  if (channel === 'webhook')
    return { destination: webhook ? new URL(webhook.url).host : null, warning: null };
  const mail = await readMail(context);
  return {
    destination: mail?.to.map(({ address }) => address).join(', ') ?? null,
    warning: mail ? warningOf(mail) : null,
  };
}

export async function channelHealthOf(context: Context, channel: Channel): Promise<ChannelHealth> {
  const { db } = context;
  const latest = db
    .selectFrom('deliveries')
    .where('channel', '=', channel)
    .orderBy('attemptedAt', 'desc')
    .limit(1);
  const failure = await latest
    .select(['problem', sql<number>`count(*) over ()`.as('count')])
    .where('state', '<>', 'sent')
    .where('problem', 'is not', null)
    .executeTakeFirst();
  const success = await latest
    .select(['attemptedAt', 'problem'])
    .where('state', '=', 'sent')
    .executeTakeFirst();
  const { testedAt, testProblem, pauseReason } = await db
    .selectFrom('channelStates')
    .selectAll()
    .where('channel', '=', channel)
    .executeTakeFirstOrThrow();
  const isTestLatest = testedAt !== null && !(success?.attemptedAt && success.attemptedAt > testedAt);
  const failedTest = isTestLatest ? testProblem : null;
  const { destination, warning } = await destinationOf(context, channel);

  function stateOf(): ChannelHealth['state'] {
    if (!destination) return failure ? 'failing' : 'off';
    if (pauseReason) return 'paused';
    if (failure ?? failedTest) return 'failing';
    return (success ?? testedAt) ? 'working' : 'untried';
  }
  return {
    channel,
    state: stateOf(),
    destination,
    warning,
    failing: failure?.count ?? 0,
    problem: (destination && (pauseReason ?? failedTest)) || ((failure ?? success)?.problem ?? null),
    lastSentAt: success?.attemptedAt?.toISOString() ?? null,
  };
}

/** Without pushes, which are given up within the hour and are reported with their devices. */
export async function listDeliveries(db: Db, which: 'unsent' | 'sent'): Promise<Delivery[]> {
  const rows = await db
    .selectFrom('deliveries')
    .leftJoin('enquiries', 'enquiries.id', 'deliveries.enquiryId')
    .leftJoin('notices', 'notices.id', 'deliveries.noticeId')
    .leftJoin('accounts', 'accounts.id', 'deliveries.accountId')
    .selectAll('deliveries')
    .select(({ fn }) => [
      'leadId',
      fn.coalesce('enquiries.name', 'notices.title').as('name'),
      fn.coalesce('deliveries.address', 'accounts.username').as('to'),
    ])
    .where('deliveries.channel', '<>', 'push')
    .$narrowType<{ channel: Channel }>()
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
