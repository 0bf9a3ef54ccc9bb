import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { Context } from '../context';
import { isOnAdminOrigin } from '../origins/origins';
import { previewKeyOf } from '../preview/cookie';
import { draftKeyOf } from '../preview/drafts';
import { chooseSide, hasUnknownSide, markSide } from '../trials/sides';
import { writeAnswer, type Answer } from './answer';
import { sentFormOf } from './form-sent';

const SERVER_OPTIONS = {
  // Longer than a load balancer keeps an idle connection, as Fastify's own server has it.
  keepAliveTimeout: 72_000,
  // More than a compressed page, so that sending one needs no wait for a drain.
  highWaterMark: 64 * 1024,
};

function cachedAnswer({ site, pages }: Context, request: IncomingMessage): Answer | undefined {
  if (request.method !== 'GET' || previewKeyOf(request.headers.cookie) || sentFormOf(request.url ?? ''))
    return undefined;
  if (draftKeyOf(request.url ?? '')) return undefined;
  const live = site.current();
  if (live instanceof Promise || isOnAdminOrigin(live, request) || hasUnknownSide(live, request))
    return undefined;
  const choice = chooseSide(live, request, request.url ?? '');
  const answer = pages.cached(choice.edition, request.url ?? '');
  return answer && markSide(answer, choice);
}

/** Answers cached pages itself, as Fastify's work on a request costs more than theirs. All else goes on to it. */
export function createFrontServer(context: Context, passOn: RequestListener): Server {
  return createServer(SERVER_OPTIONS, (request, response) => {
    const answer = cachedAnswer(context, request);
    if (answer) writeAnswer(response, answer)?.catch(() => response.destroy());
    else passOn(request, response);
  });
}
