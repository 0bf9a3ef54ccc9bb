// A page that opens by a private link is drawn by the API itself, with no script, so no section's code runs at its address.
import rateLimit from '@fastify/rate-limit';
import type { FastifyContextConfig, FastifyError, FastifyInstance } from 'fastify';
import { readSettings } from '../../content/site/settings';
import type { Context } from '../../platform/context';
import { acceptHtmlForms } from '../../platform/http/count-parts';
import { answerError, HttpError } from '../../platform/http/errors';
import { framePage } from './frame';
import { html } from './html';

const HEADERS = {
  'cache-control': 'no-store',
  'x-robots-tag': 'noindex, nofollow',
  'referrer-policy': 'no-referrer',
  'content-security-policy':
    "default-src 'none'; img-src 'self'; font-src 'self'; style-src 'unsafe-inline'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
};

/** For a route that one address may call so often in ten minutes. */
export const configFor = (max: number): FastifyContextConfig => ({
  access: 'public',
  rateLimit: { max, timeWindow: '10 minutes' },
});

/** Gives a plugin's routes their headers and limits, and answers their errors with a page that has this title. */
export async function servePrivatePages(
  app: FastifyInstance,
  { config, db }: Context,
  title: string,
): Promise<void> {
  acceptHtmlForms(app);
  app.addHook('onRequest', async (_request, reply) => void reply.headers(HEADERS));
  if (config.rateLimits) {
    await app.register(rateLimit, {
      global: false,
      errorResponseBuilder: (_request, { max }) =>
        new HttpError(429, `Too many tries from your address: the limit is ${max} in ten minutes.`),
    });
  }
  app.setErrorHandler<FastifyError>(async (error, request, reply) => {
    if (!(error instanceof HttpError)) return answerError(error, request, reply);
    const band = html`<h1>
        ${error.statusCode === 404 ? 'This link is not known' : 'Please try again later'}
      </h1>
      <p>${error.message}</p>`;
    const page = framePage(await readSettings(db), { title }, band);
    return reply.code(error.statusCode).type('text/html; charset=utf-8').send(page);
  });
}
