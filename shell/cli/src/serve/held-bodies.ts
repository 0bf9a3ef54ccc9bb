import type { IncomingMessage, Server, ServerResponse } from 'node:http';

const MB = 1024 * 1024;
const MOST_HELD = 16 * MB;
/** An enquiry or a login is smaller, and is never cut off. */
const SMALL = 16 * 1024;
/** A body that is larger is refused, unless it is an upload by someone who has logged in. */
const LARGEST = MB;

function cutOff(response: ServerResponse): void {
  const { req: request } = response;
  if (!response.headersSent) response.setHeader('connection', 'close');
  const message = `Too many large requests are arriving at once: the limit is ${MOST_HELD / MB} MB between them. Please try again.`;
  // Whoever is reading the body lets go of it and answers, as when a body is too large.
  if (request.listenerCount('error') > 0)
    request.emit('error', Object.assign(new Error(message), { statusCode: 429 }));
  else request.destroy();
}

/**
 * A body is held in memory from its first byte until it is answered. When they hold too much between them, the one
 * that has been arriving longest is cut off: refusing the newest would let those that dawdle shut everyone else out.
 */
export function limitHeldBodies(server: Server): void {
  let held = 0;
  const arriving = new Map<ServerResponse, () => void>();

  function watch(request: IncomingMessage, response: ServerResponse): void {
    let [received, counted] = [0, 0];

    function forget(): void {
      held -= counted;
      counted = 0;
      arriving.delete(response);
      request.off('data', count);
    }

    function count({ length }: Buffer | string): void {
      received += length;
      if (received <= SMALL) return;
      if (received > LARGEST) return forget();
      held += received - counted;
      counted = received;
      arriving.set(response, forget);
      for (const [oldest, forgetIt] of arriving) {
        if (held <= MOST_HELD) break;
        forgetIt();
        cutOff(oldest);
      }
    }

    // Not before its reader has begun, or listening would drain the body.
    request.once('resume', () => response.writableEnded || request.on('data', count));
    request.once('end', () => arriving.delete(response));
    response.once('close', forget);
  }

  server.prependListener('request', (request, response) => {
    const { 'content-length': length, 'transfer-encoding': isChunked } = request.headers;
    if (isChunked || (Number(length) > SMALL && Number(length) <= LARGEST)) watch(request, response);
  });
}
