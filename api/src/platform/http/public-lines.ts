import { createLine, lineIsFull } from '@parkota/api-contract/rules/line';
import type { FastifyInstance } from 'fastify';
import { HttpError } from './errors';

const READS = { atOnce: 4, mostWaiting: 1000 };
const SEARCHES = { atOnce: 2, mostWaiting: 1000 };

/**
 * Gives each route that anyone may read a line, and its searches another. A flood then holds only a few of the
 * database's turns, and leaves the rest to enquiries and to other routes.
 */
export function lineUpPublicReads(app: FastifyInstance): void {
  app.addHook('onRoute', (route) => {
    const isRead = route.method === 'GET' || route.method === 'HEAD';
    if (!isRead || route.config?.access !== 'public' || !route.url.startsWith('/api/')) return;
    const { handler } = route;
    const [reads, searches] = [createLine(READS), createLine(SEARCHES)];

    route.handler = function inLine(request, reply) {
      const line = Object(request.query).q ? searches : reads;
      return (
        line(() => handler.call(this, request, reply)) ??
        Promise.reject(new HttpError(429, lineIsFull(READS)))
      );
    };
  });
}
