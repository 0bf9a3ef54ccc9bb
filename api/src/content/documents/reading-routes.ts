import {
  catalogue,
  coursePrices,
  documentBodies,
  documentPreview,
  hindiPreview,
  languageQuery,
  wholeCatalogue,
} from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import type { Data } from '@parkota/contract/documents';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { isSameSecret } from '../../platform/same-secret';
import { readHindiBodies, readHindiPreview } from '../languages/published';
import { sitePreviewKey } from '../languages/site-preview';
import { readSettings } from '../site/settings';
import { readCoursePrices } from '../prices/course-prices';
import { readCatalogue } from './find-documents';
import { listDocuments, outsideBin, RECORD_COLUMNS } from './read-documents';

const config = { access: 'public' } as const;

/** For those who do not edit: visitors, shells and the lead desk. */
export const readingRoutes: Routes = async (app, context) => {
  const { db } = context;
  const siteKey = await sitePreviewKey(context);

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

  app.get(
    '/api/catalogue/prices',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: 'The price of each course or service that has one',
        response: { 200: coursePrices },
      },
    },
    async () => ({
      items: Array.from(await readCoursePrices(db), ([slug, { amount, instalments }]) => ({
        slug,
        amount,
        instalments: instalments.length,
      })),
    }),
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
        .select(['name as id', 'revision', 'data', 'isUnreadable'])
        .where('name', 'in', query.ids)
        .where('status', '=', 'published')
        .where(outsideBin)
        .execute();
      const unread = rows.filter(({ isUnreadable }) => isUnreadable).map(({ id }) => id);
      const listed = unread.length > 0 ? await listDocuments(db, sql`name = any(${unread}::text[])`) : [];
      const hidden = new Set(listed.filter(({ status }) => status !== 'published').map(({ id }) => id));
      const english = rows.flatMap(({ id, revision, data }) =>
        revision && data && !hidden.has(id) ? { id, revision, data } : [],
      );
      return [...english, ...(await readHindiBodies(db, query.ids))];
    },
  );

  app.get(
    '/api/previews/documents/:key',
    {
      config,
      schema: {
        hide: true,
        params: z.object({ key: z.uuid() }),
        querystring: languageQuery,
        response: { 200: z.union([hindiPreview, documentPreview]) },
      },
    },
    async ({ params, query }, reply) => {
      // Hindi is written beside the English that visitors see, so it is shown over that.
      const draft = query.language === 'hi' ? sql`case when status = 'draft' then draft end` : sql`draft`;
      const row = await db
        .selectFrom('documents')
        .select(RECORD_COLUMNS)
        .select(sql<Data | null>`coalesce(${draft}, data)`.as('data'))
        .where('previewKey', '=', params.key)
        .where(outsideBin)
        .executeTakeFirst();
      const isSiteWide = query.language === 'hi' && isSameSecret(params.key, siteKey);
      if (!row && !isSiteWide) throw new HttpError(404, 'There is no such preview.');
      reply.header('cache-control', 'no-store');
      if (row && query.language !== 'hi') return row;
      const today = dayOf(new Date(), (await readSettings(db)).timeZone);
      return { ...(await readHindiPreview(db, row?.id, today)), document: row };
    },
  );
};
