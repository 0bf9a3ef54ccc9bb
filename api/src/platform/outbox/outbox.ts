import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import type { Context } from '../context';
import type { Reaction } from './events';

const POLL_MS = 1000;
/** Long enough that a rush of enquiries shares its transactions. */
const GATHER_MS = 200;
const MOST_AT_ONCE = 200;

/** Runs the reactions to published events. Any replica may, and each event is taken by one. */
export interface Outbox {
  /** Resolves when all that is published has been reacted to. */
  dispatch(): Promise<void>;
  /** Says that something was published which should not wait for the next poll. */
  wake(): void;
  /** Resolves when what `wake` announced is done, so that a reader sees an enquiry together with what it set off. */
  catchUp(): Promise<void>;
  watch(): void;
  stop(): Promise<void>;
}

export function createOutbox(
  contextOf: () => Context,
  reactions: Reaction[],
  log?: FastifyBaseLogger,
): Outbox {
  let running = Promise.resolve();
  let next: Promise<void> | undefined;
  let poll: NodeJS.Timeout | undefined;
  let soon: NodeJS.Timeout | undefined;

  function react(ids: number[]): Promise<void> {
    const context = contextOf();
    return context.db.transaction().execute(async (transaction) => {
      const taken = await transaction.deleteFrom('outbox').where('id', 'in', ids).returningAll().execute();
      taken.sort((a, b) => a.id - b.id);
      for (const reaction of reactions) {
        const own = taken.filter(({ name }) => name === reaction.to).map(({ data }) => data);
        if (own.length > 0) await reaction.run(transaction, context, own);
      }
    });
  }

  async function putOff(id: number, error: unknown): Promise<void> {
    log?.error(`A reaction to event ${id} failed, and will be tried again: ${String(error)}`);
    await contextOf()
      .db.updateTable('outbox')
      .set({ failures: sql`failures + 1`, dueAt: sql`now() + interval '1 second' * 2 ^ least(failures, 12)` })
      .where('id', '=', id)
      .execute();
  }

  async function drain(): Promise<void> {
    for (;;) {
      const due = await contextOf()
        .db.selectFrom('outbox')
        .select('id')
        .where((eb) => eb('failures', '=', 0).or('dueAt', '<=', sql<Date>`now()`))
        .orderBy('id')
        .limit(MOST_AT_ONCE)
        .execute();
      if (due.length === 0) return;
      const ids = due.map(({ id }) => id);
      // One by one after a failure, so that the event at fault holds up no other.
      await react(ids).catch(async () => {
        for (const id of ids) await react([id]).catch((error: unknown) => putOff(id, error));
      });
      if (due.length < MOST_AT_ONCE) return;
    }
  }

  /** A run that has begun may have missed the caller's event, so callers share the one after it. */
  function dispatch(): Promise<void> {
    clearTimeout(soon);
    soon = undefined;
    next ??= running
      .then(() => {
        next = undefined;
        return drain();
      })
      .catch((error: unknown) => log?.error(`Events could not be read: ${String(error)}`));
    running = next;
    return next;
  }

  return {
    dispatch,
    wake() {
      if (poll) soon ??= setTimeout(() => void dispatch(), GATHER_MS);
    },
    catchUp: () => (soon ? dispatch() : running),
    watch() {
      poll = setInterval(() => void dispatch(), POLL_MS);
    },
    stop() {
      clearInterval(poll);
      clearTimeout(soon);
      poll = undefined;
      return running;
    },
  };
}
