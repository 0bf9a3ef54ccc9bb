import { setTimeout as sleep } from 'node:timers/promises';
import { idParams, type Refusals } from '@parkota/api-contract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import type { SourceRow } from './tables';

type Tally = Omit<Refusals, 'lastAt'>;

export const NO_REFUSALS = { refusedCount: 0, refusedReason: null, lastRefusedAt: null };

const REASONS = new Map<number | undefined, Refusals['reason']>([
  [403, 'secret'],
  [413, 'size'],
]);
const EXPLAINED: Record<Refusals['reason'], string> = {
  secret: 'Its address, key or signature was wrong.',
  size: 'It was too large.',
};
const MOST_COUNTED = 1_000_000_000;
/** Anyone can be refused, so a flood costs one write in this time, and memory for no more than the sources. */
const PAUSE_MS = 200;
const MOST_WAITING = 200;

export function refusalsOf({ refusedCount, refusedReason, lastRefusedAt }: SourceRow): Refusals | null {
  return refusedReason && lastRefusedAt
    ? { count: refusedCount, reason: refusedReason, lastAt: lastRefusedAt.toISOString() }
    : null;
}

function store({ db, jobs }: Context, id: number, { count, reason }: Tally): Promise<void> {
  // A trouble is over once a call has been accepted, and none has been refused for a day.
  const isOver = sql`last_call_at > last_refused_at and last_refused_at < now() - interval '1 day'`;
  return db.transaction().execute(async (transaction) => {
    const source = await transaction
      .updateTable('sources')
      .set({
        refusedCount: sql`least(case when ${isOver} then 0 else refused_count end + ${count}, ${MOST_COUNTED})`,
        refusedReason: reason,
        lastRefusedAt: sql`now()`,
      })
      .where('id', '=', id)
      .returning(['name', 'refusedCount'])
      .executeTakeFirst();
    if (source?.refusedCount !== count) return;
    await tellOwner(transaction, jobs, {
      key: `source-refused:${id}:${new Date().toISOString().slice(0, 10)}`,
      title: `A call to ${source.name} was refused`,
      text: `${EXPLAINED[reason]} If it came from your sender, its leads are not coming in. Lead sources says what to do.`,
      path: '/admin/sources',
      isTrouble: true,
    });
  });
}

/** A hook that counts the calls which the senders' route turns away, and keeps nothing of what they held. */
export function refusalCounter(
  context: Context,
): (request: FastifyRequest, reply: FastifyReply, error: FastifyError) => Promise<void> {
  const waiting = new Map<number, Tally>();
  let isWriting = false;

  async function writeAll(): Promise<void> {
    for (let round = 0; waiting.size > 0; round++) {
      if (round > 0) await sleep(PAUSE_MS);
      const tallies = new Map(waiting);
      waiting.clear();
      for (const { id } of await context.db.selectFrom('sources').select('id').execute()) {
        const tally = tallies.get(id);
        if (tally) await store(context, id, tally);
      }
    }
  }

  return async ({ params, method, url, log }, _reply, { statusCode }) => {
    const [id, reason] = [idParams.safeParse(params).data?.id, REASONS.get(statusCode)];
    // Someone has only opened the address.
    if (!id || !reason || (method === 'GET' && !url.includes('?'))) return;
    if (!waiting.has(id) && waiting.size >= MOST_WAITING) return;
    waiting.set(id, { reason, count: (waiting.get(id)?.count ?? 0) + 1 });
    if (isWriting) return;
    isWriting = true;
    await writeAll().catch((error: unknown) => log.error(error, 'Refused calls could not be counted'));
    isWriting = false;
  };
}
