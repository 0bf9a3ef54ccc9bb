// A time limit on statements would cut off a migration, an import or a backup. So a statement may take any time, for
// as long as the server says, on another connection, that it is working on it.
import pg from 'pg';

const ASK_AFTER_MS = 3000;
const CONNECT_WITHIN_MS = 5000;
const ANSWER_WITHIN_MS = 3000;

/** Whether the server is at work on a statement that begins with this mark. */
type Report = ((mark: string) => boolean) | 'silent';

async function askServer(connectionString: string): Promise<Report> {
  const client = new pg.Client({
    connectionString,
    connectionTimeoutMillis: CONNECT_WITHIN_MS,
    query_timeout: ANSWER_WITHIN_MS,
  }).on('error', () => {});
  try {
    await client.connect();
    const { rows } = await client.query<{ state: string; query: string }>(
      `select state, left(query, 60) as query from pg_stat_activity where state not like 'idle%'`,
    );
    // A server whose `track_activities` is off does not say.
    return (mark) => rows.some(({ state, query }) => state === 'disabled' || query.startsWith(mark));
  } catch (error) {
    // A refusal, such as "too many clients", comes from a server that is alive.
    return error instanceof pg.DatabaseError ? () => true : 'silent';
  } finally {
    void client.end();
  }
}

/** Calls `onLost` if the statement that was just sent with this mark will never be answered. Returns the way to stop. */
export type SilenceWatch = (mark: string, onLost: () => void) => () => void;

export function createSilenceWatch(connectionString: string): SilenceWatch {
  let asking: Promise<Report> | undefined;

  return (mark, onLost) => {
    let isOver = false;
    let wasIdle = false;

    async function check(): Promise<void> {
      const report = await (asking ??= askServer(connectionString).finally(() => (asking = undefined)));
      if (isOver) return;
      const isIdle = report !== 'silent' && !report(mark);
      // Idle once, the statement or its answer may be on its way. Twice, the line has died, as in a failover.
      if (report === 'silent' || (isIdle && wasIdle)) return onLost();
      wasIdle = isIdle;
      timer.refresh();
    }

    const timer = setTimeout(() => void check(), ASK_AFTER_MS);
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  };
}
