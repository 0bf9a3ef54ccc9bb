import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/db/schema';

/** Runs a statement that reads a whole period: with room to group it in memory, and without compiling it first. */
export function runReport<Row>(db: Db, statement: RawBuilder<Row>): Promise<Row[]> {
  return db.transaction().execute(async (transaction) => {
    // Postgres cannot see how long the period is when it plans, and would look up a year's leads one by one.
    await sql`set local work_mem = '32MB'; set local jit = off; set local enable_nestloop = off`.execute(
      transaction,
    );
    return (await statement.execute(transaction)).rows;
  });
}
