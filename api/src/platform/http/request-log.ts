import type { FastifyInstance } from 'fastify';

/** A line for each answer, by its route and never its address: a query string may hold a name or a phone number. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });

  app.addHook('onResponse', ({ method, routeOptions, log }, { statusCode: status, elapsedTime }, done) => {
    // Shells and the admin ask for news all the time, which would bury the rest.
    const level = (method === 'GET' || method === 'HEAD') && status < 400 ? 'debug' : 'info';
    log[level]({ method, route: routeOptions.url, status, ms: Math.round(elapsedTime) }, 'Answered');
    done();
  });
}
