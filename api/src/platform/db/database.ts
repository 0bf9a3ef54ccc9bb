import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import type { Pool } from './pool';
import type { Db, Tables } from './schema';

export function createDb(pool: Pool): Db {
  return new Kysely<Tables>({
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Kysely's type also asks for cursors, which nothing here opens
    dialect: new PostgresDialect({ pool: pool as PostgresPool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
