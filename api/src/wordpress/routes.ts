import {
  waitingPage,
  wordpressProgress,
  wordpressQuery,
  wordpressReport,
  type WordpressProgress,
  type WordpressReport,
} from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { NOT_AN_EXPORT, WORDPRESS_FILES } from '@parkota/api-contract/rules/wordpress';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { HttpError, invalid } from '../platform/http/errors';
import { acceptForms, readRawForm } from '../content/media/read-form';
import { temporaryPath } from '../content/media/temporary-files';
import { importExport } from './import-export';
import { OldFiles } from './old-files';
import { listWaitingPages } from './waiting-pages';
import { NO_UPLOADS, openUploads } from './uploads-zip';

const config = { access: WRITERS };
const IDLE: WordpressProgress = { step: 'none', done: 0, total: 0 };

export const wordpressRoutes: Routes = async (app, context) => {
  await acceptForms(app);
  let progress = IDLE;

  async function run(
    request: FastifyRequest,
    paths: { file: string; uploads?: string },
    isDryRun: boolean,
  ): Promise<WordpressReport> {
    const zip = paths.uploads ? await openUploads(paths.uploads) : NO_UPLOADS;
    try {
      const files = new OldFiles(
        context,
        zip,
        isDryRun ? undefined : await temporaryPath(request, context.config),
      );
      const savedBy = request.account.username;
      return await importExport(
        { context, files, savedBy, isDryRun, progress, plannedPaths: new Set(), missing: new Set() },
        paths.file,
      );
    } finally {
      zip.close();
    }
  }

  app.post(
    '/api/posts/import',
    {
      config,
      schema: {
        summary: 'Import a WordPress export',
        description:
          'Multipart. Files: file, uploads. `uploads` is a ZIP of wp-content/uploads, and may be left out.',
        querystring: wordpressQuery,
        response: { 200: wordpressReport },
      },
    },
    async (request) => {
      const { dryRun } = request.query;
      const { file, uploads } = (await readRawForm(request, context, WORDPRESS_FILES)).files;
      if (!file) throw invalid({ file: NOT_AN_EXPORT });
      if (progress !== IDLE)
        throw new HttpError(409, 'Another import is under way. Please try again when it has ended.');
      progress = { ...IDLE, step: 'reading' };
      const report = await run(request, { file, uploads }, dryRun).finally(() => (progress = IDLE));
      if (!dryRun)
        await recordAudit(
          context.db,
          request.account,
          'imported-wordpress',
          `${report.added} posts and pages`,
        );
      return report;
    },
  );

  app.get(
    '/api/posts/import/pages',
    {
      config,
      schema: {
        summary: 'The imported pages that were public, and are still drafts',
        response: { 200: z.object({ items: z.array(waitingPage) }) },
      },
    },
    async () => ({ items: await listWaitingPages(context.db) }),
  );

  app.get(
    '/api/posts/import/progress',
    {
      config,
      schema: { summary: 'How far the import on this server has come', response: { 200: wordpressProgress } },
    },
    () => progress,
  );
};
