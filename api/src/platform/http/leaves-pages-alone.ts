import { PAGES_UNCHANGED } from '@parkota/api-contract/rules/api-paths';
import type { Routes } from '../context';

/** After any other write, the shell holds its next pages back until it has asked what changed. */
export function leavesPagesAlone(routes: Routes): Routes {
  return async (app, context) => {
    app.addHook('onRequest', (_request, reply, done) => {
      reply.raw.setHeader(PAGES_UNCHANGED, 'true');
      done();
    });
    await app.register(routes, context);
  };
}
