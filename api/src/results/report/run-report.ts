import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/db/schema';

/** Runs a statement that reads a whole period: with room to group it in memory, and without compiling it first. */
export function runReport<Row>(db: Db, statement: RawBuilder<Row>): Promise<Row[]> {
  return db.transaction().execute(async (transaction) => {
    await sql`select set_config('work_mem', '32MB', true), set_config('jit', 'off', true)`.execute(
      transaction,
    );
    return (await statement.execute(transaction)).rows;
  });
}
