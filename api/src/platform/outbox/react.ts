import { randomUUID } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import type { Context } from '../context';
import type { Db } from '../db/schema';
import type { Job } from '../jobs/job';
import { nextTryAfter, problemOf } from '../jobs/retry-policy';
import type { Events, Reaction } from './events';

type Event = Events[keyof Events];

/** Tries one reaction to one event again. The run's row goes in the reaction's transaction, so it happens once. */
export function reactionJob(reaction: Reaction): Job<{ id: string; event: Event }> {
  return {
    name: `react-${reaction.name}`,
    title: reaction.title,
    describe: async (_db, { event }) => ({ subject: 'leadId' in event ? `Lead ${event.leadId}` : null }),
    async run(context, { id, event }) {
      await context.db.transaction().execute(async (transaction) => {
        const own = await transaction
          .deleteFrom('jobs')
          .where('id', '=', id)
          .returning('id')
          .executeTakeFirst();
        if (own) await reaction.run(transaction, context, [event]);
      });
      context.outbox.wake();
    },
  };
}

async function keepAsFailedRun(
  transaction: Db,
  reaction: Reaction,
  event: Event,
  error: unknown,
): Promise<void> {
  const id = randomUUID();
  await transaction
    .insertInto('jobs')
    .values({
      id,
      name: reactionJob(reaction).name,
      data: JSON.stringify({ id, event }),
      tries: 1,
      runAt: nextTryAfter(1),
      failingSince: sql`now()`,
      problem: problemOf(error),
    })
    .execute();
}

/** The quick way: one transaction for all these events. If any reaction throws, nothing has happened. */
export function reactTogether(context: Context, reactions: Reaction[], ids: number[]): Promise<void> {
  return context.db.transaction().execute(async (transaction) => {
    const taken = await transaction.deleteFrom('outbox').where('id', 'in', ids).returningAll().execute();
    taken.sort((a, b) => a.id - b.id);
    for (const reaction of reactions) {
      const own = taken.filter(({ name }) => name === reaction.to).map(({ data }) => data);
      if (own.length > 0) await reaction.run(transaction, context, own);
    }
  });
}

/** Each reaction to one event by itself. One that throws is undone and becomes a failed job, and the others happen. */
export function reactApart(
  context: Context,
  reactions: Reaction[],
  id: number,
  log?: FastifyBaseLogger,
): Promise<void> {
  return context.db.transaction().execute(async (transaction) => {
    const event = await transaction
      .deleteFrom('outbox')
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    if (!event) return;
    for (const reaction of reactions.filter(({ to }) => to === event.name)) {
      await sql`savepoint reaction`.execute(transaction);
      try {
        await reaction.run(transaction, context, [event.data]);
      } catch (error) {
        log?.error(`The reaction ${reaction.name} failed, and will be tried again: ${String(error)}`);
        await sql`rollback to savepoint reaction`.execute(transaction);
        await keepAsFailedRun(transaction, reaction, event.data, error);
      }
    }
  });
}
