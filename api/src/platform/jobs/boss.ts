import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import type { Pool } from '../db/pool';
import type { Db } from '../db/schema';

/** pg-boss on either database. It keeps no timer of its own: the runner decides when anything happens. */
export function createBoss(pool: Pool): PgBoss {
  async function executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    const connection = await pool.connect();
    try {
      return await connection.query(text, values);
    } catch (error) {
      // Some of its statements begin a transaction, which must not stay open for the next user of the connection.
      await connection.query('rollback').catch(() => {});
      throw error;
    } finally {
      connection.release();
    }
  }
  return new PgBoss({
    db: { executeSql },
    schedule: false,
    supervise: false,
    // A daily job's row is what stops it from running twice, so it stays for longer than its day.
    archiveCompletedAfterSeconds: 2 * 86_400,
    deleteAfterDays: 1,
  });
}

/** Lets pg-boss write inside a caller's transaction. */
export function within(db: Db): PgBoss.Db {
  return { executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)) };
}
