import {
  Agent as HttpAgent,
  request as httpRequest,
  type IncomingHttpHeaders,
  type ServerResponse,
} from 'node:http';
import { Agent as HttpsAgent, request as httpsRequest } from 'node:https';
import { pipeline } from 'node:stream';
import { visitorHeaders, type ApiLink } from './api-link';

/** Long enough for the slowest call, an import of 100,000 rows. */
const SILENCE_LIMIT_MS = 300_000;
const CALL_TIMEOUT_MS = 60_000;

/** These describe one connection, and are not passed on to the next. */
function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const {
    connection: _connection,
    'keep-alive': _keepAlive,
    host: _host,
    expect: _expect,
    upgrade: _upgrade,
    ...rest
  } = headers;
  return rest;
}

function answerUnreachable(response: ServerResponse): void {
  if (response.headersSent) return;
  response.writeHead(503, {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    'retry-after': '5',
  });
  response.end(JSON.stringify({ message: 'The server cannot be reached right now. Please try again.' }));
}

/** Reaches an API that runs apart. A failed write is not repeated here: only its sender knows if that is safe. */
export function remoteLink(origin: string): ApiLink {
  const [Agent, send] = origin.startsWith('https:') ? [HttpsAgent, httpsRequest] : [HttpAgent, httpRequest];
  // An idle connection is dropped sooner than the API would drop it, so that none is used as it closes.
  const agent = new Agent({ keepAlive: true, timeout: 4000 });

  return {
    forward(request, response) {
      const { method, url: path, headers } = request;
      const onward = send(origin, {
        agent,
        method,
        path,
        headers: endToEnd(headers),
        timeout: SILENCE_LIMIT_MS,
      });
      onward.on('response', (answer) => {
        // One by one, since what `writeHead` is given cannot be read back.
        for (const [name, value = ''] of Object.entries(endToEnd(answer.headers)))
          response.setHeader(name, value);
        response.writeHead(answer.statusCode ?? 502);
        pipeline(answer, response, () => {});
      });
      onward.on('timeout', () => onward.destroy());
      onward.on('error', () => answerUnreachable(response));
      // What the API did not read, after refusing an upload, must still be read for the visitor to hear the refusal.
      onward.on('close', () => request.unpipe(onward).resume());
      response.on('close', () => (response.writableFinished && request.complete) || onward.destroy());
      request.pipe(onward);
    },

    call: (path, { method, headers, body, onBehalfOf } = {}) =>
      fetch(origin + path, {
        method,
        headers: { ...headers, ...visitorHeaders(onBehalfOf) },
        body: typeof body === 'string' ? body : body && new Uint8Array(body),
        signal: AbortSignal.timeout(CALL_TIMEOUT_MS),
      }),
  };
}
