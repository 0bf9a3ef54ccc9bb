import type { Connection, Haste, Pool } from '../pool';
import type { Engine } from './engine';
import { createTurns } from './turns';

const UPKEEP_INTERVAL_MS = 30 * 60 * 1000;

/** A pool of the engine's one connection, for which callers take turns. */
export function createEmbeddedPool(engine: Engine, onError: (error: unknown) => void): Pool {
  const takeTurn = createTurns();

  async function connect(haste: Haste = 'usual'): Promise<Connection> {
    const release = await takeTurn(haste);
    return { query: (sql, params = []) => engine.query(sql, params), release };
  }

  // An embedded Postgres has no background workers: nothing else would reclaim space or trim its log.
  async function upkeep(): Promise<void> {
    const connection = await connect();
    try {
      await connection.query('vacuum analyze');
      await connection.query('checkpoint');
    } finally {
      connection.release();
    }
  }
  const timer = setInterval(() => void upkeep().catch(onError), UPKEEP_INTERVAL_MS).unref();

  return {
    connect,
    async end() {
      clearInterval(timer);
      await connect();
      await engine.close();
    },
  };
}
