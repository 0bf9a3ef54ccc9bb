import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import type { Haste, Pool } from './pool';
import type { Db, Tables } from './schema';

export function createDb(pool: Pool, haste?: Haste): Db {
  const inTurn: Pool = { connect: () => pool.connect(haste), end: () => pool.end() };
  return new Kysely<Tables>({
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Kysely's type also asks for cursors, which nothing here opens
    dialect: new PostgresDialect({ pool: inTurn as PostgresPool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
