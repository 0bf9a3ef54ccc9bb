import type { FastifyBaseLogger } from 'fastify';
import type { Context } from '../context';
import type { Reaction } from './events';
import { reactApart, reactTogether } from './react';

const POLL_MS = 1000;
/** Long enough that a burst of enquiries shares its transactions. */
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

  async function drain(): Promise<void> {
    const context = contextOf();
    for (;;) {
      const due = await context.db
        .selectFrom('outbox')
        .select('id')
        .orderBy('id')
        .limit(MOST_AT_ONCE)
        .execute();
      if (due.length === 0) return;
      const ids = due.map(({ id }) => id);
      await reactTogether(context, reactions, ids).catch(async () => {
        for (const id of ids) await reactApart(context, reactions, id, log);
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
