import {
  CamelCasePlugin,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  type DialectAdapter,
  type PostgresPool,
} from 'kysely';
import type { Priority, Pool } from './pool';
import type { Db, Tables } from './schema';

/** Kysely's lock on migrations belongs to a session, and would leak behind a pooler. Callers hold the start lock instead. */
class Unlocked extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

class Dialect extends PostgresDialect {
  override createAdapter(): DialectAdapter {
    return new Unlocked();
  }
}

export function createDb(pool: Pool, priority?: Priority): Db {
  const inTurn: Pool = { connect: () => pool.connect(priority), end: () => pool.end() };
  return new Kysely<Tables>({
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Kysely's type also asks for cursors, which nothing here opens
    dialect: new Dialect({ pool: inTurn as PostgresPool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
