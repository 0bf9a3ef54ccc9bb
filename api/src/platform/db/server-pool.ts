import pg from 'pg';
import { HttpError } from '../http/errors';
import { TYPE_PARSERS, type Connection, type Pool } from './pool';
import { createSilenceWatch } from './silence-watch';

/** With keep-alives, the server soon finds a connection that was given up, and frees its transaction's locks. */
const INTRODUCE = `select pg_backend_pid() as pid, set_config('tcp_keepalives_idle', '15', false),
  set_config('tcp_keepalives_interval', '5', false)`;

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
  /** Asked for, because the id that a pooler gives at login is made up. */
  const backends = new WeakMap<pg.PoolClient, number | undefined>();

  // A connection that breaks emits an error, idle or not, and one that nobody hears would end the process.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', () => {}));

  async function borrow(client: pg.PoolClient): Promise<Connection> {
    let loss: HttpError | undefined;

    function giveUp(): void {
      loss = unreachable(new Error('The database has stopped answering.'));
      client.connection.stream.destroy();
    }

    function watched<Result>(statement: Promise<Result>): Promise<Result> {
      return statement
        .finally(watch(backends.get(client), giveUp))
        .catch((error: unknown) => Promise.reject(loss ?? error));
    }

    if (!backends.has(client)) {
      const { rows } = await watched(client.query<{ pid: number }>(INTRODUCE)).catch((error: unknown) => {
        client.release(true);
        throw error;
      });
      backends.set(client, rows[0]?.pid);
    }
    return {
      query: (sql, params = []) => watched(client.query(sql, [...params])),
      release: () => client.release(loss),
    };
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
