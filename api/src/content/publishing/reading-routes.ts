import { idParams, itemAddress, languageQuery, listQuery } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { z } from 'zod';
import { identify } from '../../people/access';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { translateItems } from '../languages/translate-items';
import { notFound, type Kind } from './kind';
import { listPublished } from './list-items';
import { readItem } from './save-item';
import { isPublic, STATUS_TABS } from './visibility';

/** A sitemap holds 50,000 addresses. This leaves room for two kinds and the site's other pages. */
const MOST_ADDRESSES = 24_000;

/** An expired login is a 401, so that the editor is led to log in and not told that a draft is gone. */
async function isWriter(request: FastifyRequest, db: Db): Promise<boolean> {
  return (
    Boolean(request.headers.authorization) &&
    ['owner', ...WRITERS].includes((await identify(request, db)).role)
  );
}

export function readingRoutes(kind: Kind): Routes {
  const base = `/api/${kind.path}`;
  const config = { access: 'public' } as const;
  const hasSlugs = kind.table === 'posts';

  return async (app, { db, config: { siteUrl } }) => {
    app.get(
      base,
      {
        config,
        schema: {
          summary: `List the published ${kind.noun}s. X-Total-Count says how many match`,
          querystring: listQuery,
          response: { 200: z.array(kind.answer) },
        },
      },
      async ({ query }, reply) => {
        const { items, total } = await listPublished(db, kind, query);
        reply.header('x-total-count', total);
        return query.language === 'hi' ? translateItems(db, kind.table, items) : items;
      },
    );

    app.get(
      `${base}/published`,
      {
        config,
        schema: {
          summary: `The ids of the published ${kind.noun}s, for a sitemap`,
          response: { 200: z.array(itemAddress) },
        },
      },
      async () => {
        const rows = await db
          .selectFrom(kind.table)
          .select(({ fn }) => ['id', fn<Date>('greatest', ['updatedAt', 'publishAt']).as('updatedAt')])
          .$if(hasSlugs, (query) => query.select(sql<string>`slug`.as('slug')))
          .where(isPublic)
          .orderBy(kind.order)
          .limit(MOST_ADDRESSES)
          .execute();
        return rows.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }));
      },
    );

    app.get(
      `${base}/:id`,
      {
        config,
        schema: {
          summary: `One ${kind.noun}, by its id${hasSlugs ? ' or its slug' : ''}. With a writer's token, also one that is not yet published`,
          params: z.object({ id: z.string() }),
          querystring: languageQuery,
          response: { 200: kind.answer },
        },
      },
      async (request, reply) => {
        const asked = request.params.id.toLowerCase().normalize();
        const id = /^\d+$/.test(asked) ? idParams.safeParse(request.params).data?.id : undefined;
        const row = await db
          .selectFrom(kind.table)
          .select(['id', isPublic.as('isPublic')])
          .where(hasSlugs && !id ? sql<boolean>`slug = ${asked}` : sql<boolean>`id = ${id ?? 0}`)
          .where(STATUS_TABS.all)
          .executeTakeFirst();
        if (!row?.isPublic) {
          reply.header('cache-control', 'no-store');
          if (!(await isWriter(request, db)) || !row) throw notFound(kind);
        }
        const item = await readItem(db, kind, row.id, siteUrl);
        const [translated] =
          request.query.language === 'hi' ? await translateItems(db, kind.table, [item]) : [];
        return translated ?? item;
      },
    );
  };
}
