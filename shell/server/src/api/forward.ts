import { isApiPath, PAGES_UNCHANGED, UNTRUSTED_PROXY } from '@parkota/api-contract/rules/api-paths';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../context';
import { isFormPost } from '../pages/form-routes';
import { untrustedProxyOf } from './untrusted-proxy';

/** Hands the API its requests before any body is read, and notices those that may have changed a page. */
export function forwardApiRequests(app: FastifyInstance, { api, site }: Context): void {
  app.addHook('onRequest', (request, reply, done) => {
    const { url, method } = request;
    const isForApi = isApiPath(url);
    // The address as this shell's own TRUST_PROXY believes it, in place of whatever the request claimed.
    if (isForApi || method !== 'GET')
      Object.assign(request.raw.headers, {
        [UNTRUSTED_PROXY]: untrustedProxyOf(request),
        'x-forwarded-for': request.ip,
        'x-request-id': request.id,
      });
    if (!isForApi || isFormPost(request.raw)) return done();
    const response = reply.hijack().raw;
    if (method !== 'GET' && method !== 'HEAD') {
      response.once('finish', () => {
        if (response.statusCode < 400 && !response.hasHeader(PAGES_UNCHANGED)) site.noteChange();
      });
    }
    api.forward(request.raw, response);
    done();
  });
}
