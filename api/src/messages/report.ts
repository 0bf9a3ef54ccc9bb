import type { ChannelHealth, Delivery } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Channel } from './channel';

const MOST_LISTED = { unsent: 100, sent: 20 };

export async function channelHealthOf(context: Context, channel: Channel): Promise<ChannelHealth> {
  const { db } = context;
  const latest = db
    .selectFrom('deliveries')
    .where('channel', '=', channel.name)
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
  const noted = await db
    .selectFrom('channelStates')
    .selectAll()
    .where('channel', '=', channel.name)
    .executeTakeFirst();
  const { testedAt = null, testProblem = null, pauseReason = null } = noted ?? {};
  // What waits behind a pause has not been tried, and has not gone either.
  const held =
    pauseReason &&
    (await db
      .selectFrom('deliveries')
      .select(sql<number>`count(*)`.as('count'))
      .where('channel', '=', channel.name)
      .where('state', '<>', 'sent')
      .executeTakeFirst());
  const { destination, warning = null, ...own } = await channel.describe(context);
  const lastSentAt = own.lastSentAt ?? success?.attemptedAt;
  const isTestLatest = testedAt !== null && !(lastSentAt && lastSentAt > testedAt);
  const trouble = (isTestLatest ? testProblem : null) ?? own.problem;

  function stateOf(): ChannelHealth['state'] {
    if (!destination) return failure ? 'failing' : 'off';
    if (pauseReason) return 'paused';
    if (failure ?? trouble) return 'failing';
    return (lastSentAt ?? testedAt) ? 'working' : 'untried';
  }
  return {
    channel: channel.name,
    words: channel.words,
    state: stateOf(),
    destination,
    warning,
    failing: (held || failure)?.count ?? 0,
    problem: (destination && (pauseReason ?? trouble)) || ((failure ?? success)?.problem ?? null),
    lastSentAt: lastSentAt?.toISOString() ?? null,
  };
}

export async function listDeliveries(db: Db, which: 'unsent' | 'sent'): Promise<Delivery[]> {
  const rows = await db
    .selectFrom('deliveries')
    .leftJoin('enquiries', 'enquiries.id', 'deliveries.enquiryId')
    .leftJoin('notices', 'notices.id', 'deliveries.noticeId')
    .leftJoin('accounts', 'accounts.id', 'deliveries.accountId')
    .leftJoin('messages', 'messages.id', 'deliveries.messageId')
    .selectAll('deliveries')
    .select(({ fn }) => [
      'enquiries.leadId',
      fn.coalesce('enquiries.name', 'notices.title').as('name'),
      fn.coalesce('deliveries.address', 'messages.address', 'accounts.username').as('to'),
    ])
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
