import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { isPublic } from '../publishing/visibility';
import { pathOf } from './addresses';
import { loadMedia } from './find-media';

const GONE_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>This file is no longer here</title>
<main style="max-width:32em;margin:15vh auto;padding:16px;font:18px/1.5 system-ui,sans-serif">
<h1>This file is no longer here</h1><p>It has been removed or replaced. <a href="/">Go to the home page</a></p></main>`;

/** The PDF that a public bulletin or topic has now, if `key` is one that it had before. */
async function successorOf(db: Db, key: string): Promise<string | undefined> {
  const { rows } = await sql<{ pdfId: number | null }>`
    select pdf_id from bulletins where ${isPublic} and id = (select bulletin_id from former_pdfs where key = ${key})
    union all
    select pdf_id from topics where ${isPublic} and id = (select topic_id from former_pdfs where key = ${key})
  `.execute(db);
  const id = rows[0]?.pdfId ?? null;
  const media = (await loadMedia(db, [id]))(id);
  return media && pathOf(media);
}

/** A link that was shared outlives its file. It leads to what replaced that, or else tells a person so in a page. */
export async function answerMissingFile(
  db: Db,
  key: string,
  { headers }: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const successor = await successorOf(db, key);
  if (successor) return reply.redirect(successor);
  if (headers.accept?.includes('text/html')) return reply.code(404).type('text/html').send(GONE_PAGE);
  throw new HttpError(404, 'There is no such file.');
}
