import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpError } from '../../platform/http/errors';

const GONE_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>This file is no longer here</title>
<main style="max-width:32em;margin:15vh auto;padding:16px;font:18px/1.5 system-ui,sans-serif">
<h1>This file is no longer here</h1><p>It has been removed or replaced. <a href="/">Go to the home page</a></p></main>`;

/** A link that was shared outlives its file, so a person is told in a page. */
export function answerMissingFile({ headers }: FastifyRequest, reply: FastifyReply): FastifyReply {
  if (headers.accept?.includes('text/html')) return reply.code(404).type('text/html').send(GONE_PAGE);
  throw new HttpError(404, 'There is no such file.');
}
