import type { Kysely } from 'kysely';

/** Each room describes its own, and `src/tables.ts` gathers them. Names are camelCase here and snake_case in SQL. */
export interface Tables {}

/**
 * The database, or a transaction. The embedded database has one connection, so inside a transaction use only
 * the transaction: a query on the outer `Db` would wait for it for ever.
 */
export type Db = Kysely<Tables>;
