import { sql } from 'kysely';
import { analyseInSteps } from '../analyse';
import { createDb } from '../database';
import type { Connection, Priority, Pool } from '../pool';
import type { Engine } from './engine';
import { createTurns } from './turns';

const UPKEEP_INTERVAL_MS = 30 * 60 * 1000;

/** A pool of the engine's one connection, for which callers take turns. */
export function createEmbeddedPool(engine: Engine, onError: (error: unknown) => void): Pool {
  const takeTurn = createTurns();

  async function connect(priority: Priority = 'usual'): Promise<Connection> {
    const release = await takeTurn(priority);
    return { query: (text, params = []) => engine.query(text, params), release };
  }

  // An embedded Postgres has no background workers: nothing else would reclaim space or trim its log.
  async function upkeep(): Promise<void> {
    const db = createDb({ connect, end: async () => {} }, 'low');
    const { rows: tables } = await sql<{ name: string; isOwn: boolean }>`
      select oid::regclass::text as name, relnamespace = current_schema()::regnamespace as is_own
      from pg_class where relkind = 'r'
    `.execute(db);
    for (const { name, isOwn } of tables) {
      await sql`vacuum ${sql.raw(name)}`.execute(db);
      if (isOwn) await analyseInSteps(db, name);
    }
    await sql`checkpoint`.execute(db);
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
