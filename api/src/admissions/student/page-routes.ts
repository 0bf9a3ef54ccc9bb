import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { idParams } from '@parkota/api-contract';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { readSettings } from '../../content/site/settings';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { drawReceiptFile, readReceipt, sendReceiptFile } from '../receipts/receipt-file';
import { addClaim } from './claims';
import { FONT_PATH } from './frame';
import { configFor, servePrivatePages } from './private-pages';
import { findByToken, readStudent, type StudentAdmission } from './read-student';
import { STUDENT_PATH } from './student-link';
import { studentPage, type Refusal } from './student-page';

const FONT = '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff2';
/** A whole class may share one address. */
const MOST_PER_ADDRESS = { pages: 600, receipts: 120, claims: 60 };

const params = z.object({ token: z.string() });
const typedText = z
  .union([z.string(), z.number().transform(String)])
  .catch('')
  .transform((typed) => typed.slice(0, 100));

async function open(db: Db, token: string, options?: { locks: boolean }): Promise<StudentAdmission> {
  const admission = await findByToken(db, token, options);
  if (admission) return admission;
  throw new HttpError(404, 'It may have been cut short, or replaced. Please ask us for your link.');
}

export const studentPageRoutes: Routes = async (app, context) => {
  const { db, outbox } = context;
  await servePrivatePages(app, context, 'Your fees');

  async function show(reply: FastifyReply, token: string, refusal?: Refusal): Promise<FastifyReply> {
    const student = await readStudent(db, await open(db, token));
    return reply
      .code(refusal?.error.statusCode ?? 200)
      .type('text/html; charset=utf-8')
      .send(studentPage(await readSettings(db), student, refusal));
  }

  app.get(FONT_PATH, { config: { access: 'public' }, schema: { hide: true } }, async (_request, reply) =>
    reply
      .type('font/woff2')
      .header('cache-control', 'public, max-age=2592000')
      .send(await readFile(createRequire(import.meta.url).resolve(FONT))),
  );

  app.get(
    `${STUDENT_PATH}/:token`,
    { config: configFor(MOST_PER_ADDRESS.pages), schema: { hide: true, params } },
    ({ params: { token } }, reply) => show(reply, token),
  );

  app.post(
    `${STUDENT_PATH}/:token`,
    {
      config: { ...configFor(MOST_PER_ADDRESS.claims), ignoresIdempotencyKey: true },
      bodyLimit: 10_000,
      schema: { hide: true, params, body: z.object({ amount: typedText, reference: typedText }) },
    },
    async ({ params: { token }, body: typed }, reply) => {
      try {
        await db
          .transaction()
          .execute(async (transaction) =>
            addClaim(transaction, await open(transaction, token, { locks: true }), typed),
          );
      } catch (error) {
        if (error instanceof HttpError) return show(reply, token, { typed, error });
        throw error;
      }
      outbox.wake();
      return reply.redirect(`${STUDENT_PATH}/${encodeURIComponent(token)}`, 303);
    },
  );

  app.get(
    `${STUDENT_PATH}/:token/receipts/:id.pdf`,
    {
      config: configFor(MOST_PER_ADDRESS.receipts),
      schema: { hide: true, params: params.extend(idParams.shape) },
    },
    async ({ params: { token, id } }, reply) => {
      const admission = await open(db, token);
      return sendReceiptFile(reply, await drawReceiptFile(db, await readReceipt(db, id, admission.id)));
    },
  );
};
