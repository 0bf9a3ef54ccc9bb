import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { limitHeldBodies } from './held-bodies';
import { listenError } from './port';

const HEADERS_LIMIT_MS = 15_000;
const SILENCE_LIMIT_MS = 20_000;
/** Enough for the largest upload, 50 MB, at 500 kbit/s. */
const REQUEST_LIMIT_MS = 900_000;

/** A client that dribbles its request, or stops sending or reading, must not hold a connection for ever. */
function limitSlowClients(server: Server): void {
  Object.assign(server, {
    headersTimeout: HEADERS_LIMIT_MS,
    requestTimeout: REQUEST_LIMIT_MS,
    timeout: SILENCE_LIMIT_MS,
    connectionsCheckingInterval: 1000,
  });
  server.prependListener('request', (request, response) => {
    // Silence while we work on an answer is ours, and not the client's.
    response.on(
      'timeout',
      (socket: Socket) => (!request.complete || socket.writableLength > 0) && socket.destroy(),
    );
  });
}

/** Not Fastify's `listen`, which would log a line of its own for each address. */
export async function listen(server: Server, address: { port: number; host: string }): Promise<void> {
  limitSlowClients(server);
  limitHeldBodies(server);
  await once(server.listen({ port: address.port, host: address.host }), 'listening').catch(
    (error: unknown) => {
      throw listenError(error, address);
    },
  );
}
