// Whoever migrates or fills a database holds this lock. It belongs to a transaction and not to a session, so it ends
// with its holder, also behind a pooler that hands sessions round.
import { setTimeout as pause } from 'node:timers/promises';
import { StartError } from '../start-error';
import type { Connection, Pool } from './pool';

const LONGEST_WAIT_MS = 10 * 60_000;
const ASK_EVERY_MS = 200;

/** Leaves a transaction open that holds the lock. It waits outside of one, which leaves a pooler's sessions to the holder. */
export async function beginWithStartLock(
  connection: Connection,
  longestWaitMs = LONGEST_WAIT_MS,
): Promise<void> {
  const end = Date.now() + longestWaitMs;
  for (let tries = 0; Date.now() < end; tries++) {
    await connection.query('begin; set local idle_in_transaction_session_timeout = 0');
    const { rows } = await connection.query(`select 1 where pg_try_advisory_xact_lock(hashtext('start'))`);
    if (rows.length > 0) return;
    await connection.query('rollback');
    if (tries === 0)
      console.error('Waiting for another Parkota, which is starting or restoring this database…');
    await pause(ASK_EVERY_MS);
  }
  throw new StartError(
    "Another Parkota has been starting or restoring this database for ten minutes. If none is, an older one has left its lock in a connection pooler's session: restart the pooler.",
  );
}

/** Runs `work` while no other replica does. The lock has a connection of its own. */
export async function withStartLock<Result>(pool: Pool, work: () => Promise<Result>): Promise<Result> {
  const connection = await pool.connect();
  try {
    await beginWithStartLock(connection);
    return await work();
  } finally {
    await connection.query('rollback').catch(() => {});
    connection.release();
  }
}
