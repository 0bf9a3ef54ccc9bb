import { catalogue, documentBodies, documentPreview, wholeCatalogue } from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { readCatalogue } from './find-documents';
import { outsideBin, RECORD_COLUMNS } from './read-documents';

const config = { access: 'public' } as const;

/** For those who do not edit: visitors, shells and the lead desk. */
export const readingRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/catalogue',
    { config, schema: { summary: 'The published courses and services', response: { 200: catalogue } } },
    async () => ({ items: await readCatalogue(db) }),
  );

  app.get(
    '/api/catalogue/all',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: 'The courses and services, with the hidden ones that older leads may name',
        response: { 200: wholeCatalogue },
      },
    },
    async () => ({ items: await readCatalogue(db, true) }),
  );

  // A shell asks for the owner's words apart from the site's snapshot, so that one edit moves one document.
  app.get(
    '/api/site/documents',
    {
      config,
      schema: {
        hide: true,
        querystring: z.object({
          ids: z
            .string()
            .transform((ids) => ids.split(','))
            .pipe(z.array(z.string()).max(50)),
        }),
        response: { 200: documentBodies },
      },
    },
    async ({ query }) => {
      const rows = await db
        .selectFrom('documents')
        .select(['name as id', 'revision', 'data'])
        .where('name', 'in', query.ids)
        .where('status', '=', 'published')
        .where(outsideBin)
        .execute();
      return rows.flatMap(({ id, revision, data }) => (revision && data ? { id, revision, data } : []));
    },
  );

  app.get(
    '/api/previews/documents/:key',
    {
      config,
      schema: { hide: true, params: z.object({ key: z.uuid() }), response: { 200: documentPreview } },
    },
    async ({ params }, reply) => {
      const row = await db
        .selectFrom('documents')
        .select(RECORD_COLUMNS)
        .select(({ fn }) => fn.coalesce('draft', 'data').as('data'))
        .where('previewKey', '=', params.key)
        .where(outsideBin)
        .executeTakeFirst();
      if (!row) throw new HttpError(404, 'There is no such preview.');
      return reply.header('cache-control', 'no-store').send(row);
    },
  );
};
