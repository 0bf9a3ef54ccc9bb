import multipart from '@fastify/multipart';
import { importChoices, importPreview, importQuery, importReport, importRun } from '@parkota/api-contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { removeTemporaryFiles } from '../../content/media/temporary-files';
import { recordAudit } from '../../platform/audit/audit';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { exporterOf, viewerOf } from '../../leads/viewer';
import { sendSheet } from '../export/send-sheet';
import { MEANINGS } from '../reading/meanings';
import { countOf } from '../row-notes';
import { acceptImport } from './accept-import';
import { checkFile, readable, type CheckedFile } from './check-file';
import { listImports, readImport } from './list-imports';
import { previewImport, toReport } from './preview-import';
import { receiveFile } from './receive-file';
import { keptRejections, rejectedSheet, rejectionsIn } from './rejected-rows';
import { advanceImports, cancelImport, finishImport } from './run-imports';

const config = { access: ['counsellor' as const] };
const params = z.object({ id: z.uuid() });
const UPLOAD = {
  description: `Multipart: \`file\`, and optionally \`choices\`, which is JSON with any of ${Object.keys(importChoices.shape).join(', ')}, as in a preview.`,
  consumes: ['multipart/form-data'],
};
const STILL_TO_FINISH =
  'The import was accepted, but the database failed part of the way. It will be completed by itself, or listed under Failed work.';

export const importRoutes: Routes = async (app, context) => {
  const { db, lowPriorityDb } = context;
  await app.register(multipart);
  app.addHook('preHandler', async ({ account }) => {
    if (!(await viewerOf(db, account)).seesAllLeads)
      throw new HttpError(403, "Only the owner can import, since a file can change anyone's leads.");
  });

  async function check(request: FastifyRequest, asked?: z.infer<typeof importChoices>): Promise<CheckedFile> {
    try {
      const upload = await receiveFile(request, context.config);
      return await checkFile(db, { ...upload, choices: { ...upload.choices, ...asked } }, !asked);
    } finally {
      await removeTemporaryFiles(request);
    }
  }

  app.post(
    '/api/leads/import',
    {
      config,
      schema: {
        summary: 'Import leads from a CSV or XLSX file, and wait for the end',
        ...UPLOAD,
        querystring: importQuery,
        response: { 200: importReport },
      },
    },
    async (request) => {
      const { dryRun, ...asked } = request.query;
      const file = readable(await check(request, asked));
      if (dryRun) return previewImport(lowPriorityDb, file, request.account);
      const id = await acceptImport(context, file, request.account);
      const run = await finishImport(context, id).catch((cause: unknown) => {
        throw new HttpError(503, STILL_TO_FINISH, undefined, { cause });
      });
      if (run.state === 'cancelled')
        throw new HttpError(409, `The import was cancelled after ${countOf(run.rowsDone, 'row')}.`);
      return toReport(file, run);
    },
  );

  app.post(
    '/api/imports/preview',
    {
      config: { ...config, ignoresIdempotencyKey: true },
      schema: {
        summary: 'See how a file would be imported, and what can be chosen',
        ...UPLOAD,
        response: { 200: importPreview },
      },
    },
    async (request) => {
      const file = await check(request);
      const meanings = Object.entries(MEANINGS).map(([meaning, label]) => ({ meaning, label }));
      return {
        ...file.preview,
        meanings,
        report: file.read ? await previewImport(lowPriorityDb, readable(file), request.account) : null,
      };
    },
  );

  app.post(
    '/api/imports/preview/rejected',
    {
      config: { ...config, ignoresIdempotencyKey: true },
      schema: { summary: 'The rows that an import of this file would reject, as a workbook', ...UPLOAD },
    },
    async (request, reply) => {
      await exporterOf(db, request.account);
      const { preview, steps } = readable(await check(request));
      const headings = preview.columns.map(({ heading }) => heading);
      return sendSheet(reply, 'rejected-rows', 'xlsx', rejectedSheet(headings, rejectionsIn(steps)));
    },
  );

  app.post(
    '/api/imports',
    {
      config,
      schema: {
        summary: 'Begin an import, which then completes by itself',
        ...UPLOAD,
        response: { 202: importRun },
      },
    },
    async (request, reply) => {
      const id = await acceptImport(context, readable(await check(request)), request.account);
      return reply.code(202).send(await readImport(db, id));
    },
  );

  app.get(
    '/api/imports',
    {
      config,
      schema: {
        summary: 'The recent imports, with their progress',
        response: { 200: z.object({ items: z.array(importRun) }) },
      },
    },
    async () => ({ items: await listImports(db) }),
  );

  app.get(
    '/api/imports/:id/rejected',
    { config, schema: { summary: "An import's rejected rows, as a workbook", params } },
    async ({ params: { id }, account }, reply) => {
      await exporterOf(db, account);
      const { headings } = await readImport(db, id);
      return sendSheet(reply, 'rejected-rows', 'xlsx', rejectedSheet(headings, keptRejections(db, id)));
    },
  );

  app.post(
    '/api/imports/:id/undo',
    {
      config,
      schema: {
        summary: 'Begin to undo an import, as far as nobody has worked on its leads',
        description: 'For the owner, and for whoever imported it.',
        params,
        response: { 202: importRun },
      },
    },
    async ({ params: { id }, account }, reply) => {
      const { state, authorId, rows } = await readImport(db, id);
      if (account.role !== 'owner' && account.id !== authorId)
        throw new HttpError(403, 'Only the owner, or whoever imported the file, can undo it.');
      if (state === 'running')
        throw new HttpError(409, 'The import has not finished yet. Undo it when it has, or cancel it first.');
      await db.transaction().execute(async (transaction) => {
        const begun = await transaction
          .updateTable('imports')
          .set({ state: 'undoing' })
          .where('id', '=', id)
          .where('state', 'in', ['done', 'cancelled'])
          .returning('id')
          .executeTakeFirst();
        if (!begun) return;
        await recordAudit(transaction, account, 'undid-import', `A file of ${countOf(rows, 'row')}`);
        await context.jobs.enqueue(transaction, advanceImports, { id });
      });
      return reply.code(202).send(await readImport(db, id));
    },
  );

  app.post(
    '/api/imports/:id/cancel',
    {
      config,
      schema: {
        summary: 'Stop an import or its undo where it is',
        description: 'For the owner, and for whoever imported it.',
        params,
        response: { 200: importRun },
      },
    },
    async ({ params: { id }, account }) => {
      const { authorId, rows } = await readImport(db, id);
      if (account.role !== 'owner' && account.id !== authorId)
        throw new HttpError(403, 'Only the owner, or whoever imported the file, can cancel it.');
      await db.transaction().execute(async (transaction) => {
        if (!(await cancelImport(transaction, id))) throw new HttpError(409, 'It has already ended.');
        await recordAudit(transaction, account, 'cancelled-import', `A file of ${countOf(rows, 'row')}`);
      });
      return readImport(db, id);
    },
  );
};
