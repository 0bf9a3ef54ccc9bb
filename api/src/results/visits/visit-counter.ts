import { dayOf } from '@parkota/api-contract/rules/days';
import type { FastifyBaseLogger } from 'fastify';
import { LRUCache } from 'lru-cache';
import { readSettings } from '../../content/site/settings';
import type { Db } from '../../platform/db/schema';
import { openMarker } from './marks';
import { storeReleaseHits, type ReleaseHit } from './release-counts';
import { storeVisits, type Hit } from './store-visits';

const STORE_AFTER_MS = 5000;
const MOST_WAITING = 10_000;
const MOST_ENQUIRERS = 10_000;
/** Few enough that an enquiry, which on the embedded database waits for a step, does not notice. */
const STEP = 100;

export interface VisitCounter {
  count(hit: Hit | ReleaseHit): void;
  /** Stores what waits. It never rejects: a count that is lost while the database is down is not worth keeping. */
  flush(): Promise<void>;
}

declare module 'fastify' {
  interface FastifyInstance {
    visits: VisitCounter;
  }
}

/** Gathers hits in memory, so that a visit costs no query of its own. */
export function createVisitCounter(db: Db, log: FastifyBaseLogger): VisitCounter {
  const waiting: (Hit | ReleaseHit)[] = [];
  const enquirers = new LRUCache<number, true>({ max: MOST_ENQUIRERS });
  let timer: NodeJS.Timeout | undefined;
  let stored = Promise.resolve();

  async function store(): Promise<void> {
    const hits = waiting.splice(0);
    if (hits.length === 0) return;
    const { timeZone } = await readSettings(db);
    while (hits.length > 0) {
      const step = hits.splice(0, STEP).map((hit) => ({ ...hit, day: dayOf(hit.at, timeZone) }));
      for (const day of new Set(step.map((hit) => hit.day))) {
        const itsHits = step.filter((hit) => hit.day === day);
        await db.transaction().execute(async (transaction) => {
          const marker = await openMarker(transaction, day);
          await storeVisits(
            transaction,
            day,
            itsHits.filter((hit) => 'page' in hit),
            marker,
          );
          await storeReleaseHits(transaction, day, itsHits, marker, enquirers);
        });
      }
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    stored = stored
      .then(store)
      .catch((error: unknown) => log.warn(`Some visits were not counted: ${String(error)}`));
    return stored;
  }

  return {
    count(hit) {
      if (waiting.length < MOST_WAITING) waiting.push(hit);
      timer ??= setTimeout(() => void flush(), STORE_AFTER_MS).unref();
    },
    flush,
  };
}
