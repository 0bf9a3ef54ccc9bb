import { idParams, newRedirect, redirect, redirectList, redirectListReport } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { leavesPagesAlone } from '../../platform/http/leaves-pages-alone';
import { NO_CONTENT } from '../../platform/http/no-content';
import { changeSite } from '../documents/addresses';
import { addPastedList } from './add-redirects';
import { listRedirects } from './list-redirects';
import { missingAddressRoutes } from './missing-routes';
import { planRedirects } from './plan-redirects';

const config = { access: WRITERS };

export const redirectRoutes: Routes = async (app, context) => {
  const {
    db,
    config: { siteUrl },
  } = context;
  await app.register(leavesPagesAlone(missingAddressRoutes), context);

  app.get(
    '/api/redirects',
    {
      config,
      schema: {
        summary: "List the owner's redirects",
        response: { 200: z.object({ items: z.array(redirect) }) },
      },
    },
    async () => ({ items: await listRedirects(db) }),
  );

  app.post(
    '/api/redirects',
    {
      config,
      schema: {
        summary: 'Send visitors from an old address to a new one',
        body: newRedirect,
        response: { 201: redirect },
      },
    },
    async ({ body }, reply) => {
      const added = await changeSite(db, async (transaction) => {
        const plan = await planRedirects(transaction, siteUrl);
        return transaction
          .insertInto('redirects')
          .values(plan.add(body))
          .returningAll()
          .executeTakeFirstOrThrow();
      });
      return reply.code(201).send(added);
    },
  );

  app.post(
    '/api/redirects/list',
    {
      config,
      schema: {
        summary: 'Add the redirects of a pasted list that can be had',
        body: redirectList,
        response: { 200: redirectListReport },
      },
    },
    ({ body }) => addPastedList(context, body.list),
  );

  app.delete(
    '/api/redirects/:id',
    { config, schema: { summary: 'Remove a redirect', params: idParams, response: NO_CONTENT } },
    async ({ params }, reply) => {
      const removed = await db
        .deleteFrom('redirects')
        .where('id', '=', params.id)
        .returning('id')
        .executeTakeFirst();
      if (!removed) throw new HttpError(404, 'Redirect not found.');
      return reply.code(204).send();
    },
  );
};
