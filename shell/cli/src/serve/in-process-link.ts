import type { Api } from '@parkota/api';
import { visitorHeaders, withShellSecret, type ApiLink } from '@parkota/shell-server';

/** Joins a shell to an API in the same process, with no socket between them. */
export function inProcessLink({ app }: Api, secret: string): ApiLink {
  const link: ApiLink = {
    forward: (request, response) => app.routing(request, response),

    async call(url, { method = 'GET', headers, body, onBehalfOf } = {}) {
      const answer = await app.inject({
        url,
        method,
        payload: body,
        headers: { ...headers, ...visitorHeaders(onBehalfOf) },
        remoteAddress: onBehalfOf?.socket.remoteAddress,
      });
      return new Response(answer.rawPayload.length > 0 ? new Uint8Array(answer.rawPayload) : null, {
        status: answer.statusCode,
        headers: Object.entries(answer.headers).map(([name, value]): [string, string] => [
          name,
          String(value),
        ]),
      });
    },
  };
  return withShellSecret(link, secret);
}
