import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { HttpError } from '../http/errors';
import { TYPE_PARSERS, type Connection, type Pool } from './pool';
import { createSilenceWatch } from './silence-watch';

/** With keep-alives, the server soon finds a connection that was given up, and frees its transaction's locks. */
const KEEP_ALIVE = `select set_config('tcp_keepalives_idle', '15', false), set_config('tcp_keepalives_interval', '5', false)`;

function unreachable(cause: unknown): HttpError {
  return new HttpError(503, 'The database cannot be reached. Please try again.', undefined, { cause });
}

export function openServerPool(connectionString: string, onError: (error: Error) => void): Pool {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(TYPE_PARSERS)) types.setTypeParser(Number(oid), parse);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 10,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  });
  const watch = createSilenceWatch(connectionString);
  /** A comment that begins each statement of a connection. Behind a pooler, nothing else tells whose it is. */
  const marks = new WeakMap<pg.PoolClient, string>();

  // A connection that breaks emits an error, idle or not, and one that nobody hears would end the process.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', () => {}));

  async function borrow(client: pg.PoolClient): Promise<Connection> {
    let loss: HttpError | undefined;

    function giveUp(): void {
      loss = unreachable(new Error('The database has stopped answering.'));
      client.connection.stream.destroy();
    }

    const mark = marks.get(client) ?? `/* ${randomUUID()} */`;

    const query: Connection['query'] = (sql, params = []) =>
      client
        .query(mark + sql, [...params])
        .finally(watch(mark, giveUp))
        .catch((error: unknown) => Promise.reject(loss ?? error));

    if (!marks.has(client)) {
      await query(KEEP_ALIVE).catch((error: unknown) => {
        client.release(true);
        throw error;
      });
      marks.set(client, mark);
    }
    return { query, release: () => client.release(loss) };
  }

  return {
    connect: () =>
      pool
        .connect()
        .then(borrow)
        .catch((cause: unknown) => Promise.reject(cause instanceof HttpError ? cause : unreachable(cause))),
    end: () => pool.end(),
  };
}
