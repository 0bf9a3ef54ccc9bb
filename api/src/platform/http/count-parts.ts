import { parse } from 'node:querystring';
import { excessOfFields, excessOfJson, REQUEST_LIMITS } from '@parkota/api-contract/rules/request-limits';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpError } from './errors';

/** Throws the 413 for a limit that `rules/request-limits` has found to be passed. */
export function refuseExcess(excess: string | undefined): void {
  if (excess) throw new HttpError(413, excess);
}

/** Reads bodies of this type as JSON, once their values and depth have been counted. */
export function acceptJson(app: FastifyInstance, type: string): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(type, { parseAs: 'string' }, (request, body, done) => {
    const isPublic = request.is404 || request.routeOptions.config.access === 'public';
    const excess = excessOfJson(body, isPublic ? REQUEST_LIMITS.publicValues : REQUEST_LIMITS.values);
    return excess ? done(new HttpError(413, excess)) : parseJson(request, body, done);
  });
}

/** Reads the posts of HTML forms, once their fields have been counted. */
export function acceptHtmlForms(app: FastifyInstance): void {
  app.addContentTypeParser<string>(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    async (_request: FastifyRequest, body: string) => {
      refuseExcess(excessOfFields(body));
      return { ...parse(body, '&', '=', { maxKeys: 0 }) };
    },
  );
}

/** For every route: its query string and its JSON are counted before they are checked. */
export function countParts(app: FastifyInstance): void {
  acceptJson(app, 'application/json');
  app.addHook('onRequest', async ({ url }) => refuseExcess(excessOfFields(url)));
}
