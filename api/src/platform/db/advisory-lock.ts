import type { Pool } from './pool';

/**
 * Runs `work` while no other replica does, on a Postgres server. The lock is held by a connection of its own, so a
 * replica that dies lets go of it.
 */
export async function withAdvisoryLock<Result>(
  pool: Pool,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const connection = await pool.connect();
  try {
    await connection.query('select pg_advisory_lock(hashtext($1))', [name]);
    return await work().finally(() => connection.query('select pg_advisory_unlock(hashtext($1))', [name]));
  } finally {
    connection.release();
  }
}
