import type { FastifyInstance } from 'fastify';

/** `?status=&limit=` asks for no status and the usual limit. Only for reads: a blank `dryRun` must not mean "store it". */
export function ignoreBlankFilters(app: FastifyInstance): void {
  app.addHook('preValidation', (request, _reply, done) => {
    if (request.method === 'GET' || request.method === 'HEAD') {
      const given = Object.entries(Object(request.query));
      request.query = Object.fromEntries(given.filter(([, value]) => value !== ''));
    }
    done();
  });
}
