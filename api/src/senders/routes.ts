import { randomBytes } from 'node:crypto';
import { heldCallParams, idParams, newSource, source, sourceChange } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import { z } from 'zod';
import { refuseIfConnected } from '../messages/whatsapp/numbers';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { requireSending } from '../platform/jobs/require-sending';
import { NO_CONTENT } from '../platform/http/no-content';
import { fetchMetaLead } from './fetch-meta-lead';
import { callGraph } from './kinds/meta';
import { NO_REFUSALS } from './refusals';
import { gone, toSource } from './show-source';
import { resumeNumber } from './whatsapp/apply-update';

const MOST_SOURCES = 100;

export const sourceRoutes: Routes = async (app, context) => {
  const { config, db, jobs } = context;
  const all = db.selectFrom('sources').selectAll().orderBy('id');

  app.get(
    '/api/sources',
    {
      schema: {
        summary: 'List the senders of leads, and how each is doing',
        response: { 200: z.object({ items: z.array(source) }) },
      },
    },
    async () => ({ items: await Promise.all((await all.execute()).map((row) => toSource(context, row))) }),
  );

  app.post(
    '/api/sources',
    { schema: { summary: 'Add a sender of leads', body: newSource, response: { 201: source } } },
    async ({ body, account }, reply) => {
      if ((await all.execute()).length >= MOST_SOURCES)
        throw new HttpError(400, `A site has at most ${MOST_SOURCES} sources.`);
      if (body.kind === 'whatsapp' && body.phoneNumberId) await refuseIfConnected(db, body.phoneNumberId);
      // Google takes a key of at most 50 characters.
      const secret = randomBytes(20).toString('hex');
      const added = await db
        .insertInto('sources')
        .values({ ...body, secret })
        .returningAll()
        .executeTakeFirstOrThrow();
      await recordAudit(db, account, 'added-source', added.name);
      await resumeNumber(context, added);
      return reply.code(201).send(await toSource(context, added));
    },
  );

  app.patch(
    '/api/sources/:id',
    {
      schema: {
        summary: 'Rename a source, or give Meta a new token',
        params: idParams,
        body: sourceChange,
        response: { 200: source },
      },
    },
    async ({ params, body, account }) => {
      if (body.phoneNumberId) await refuseIfConnected(db, body.phoneNumberId, params.id);
      const changed = await db
        .updateTable('sources')
        // Its missed leads are looked for at once, with what may be a new token.
        .set({ ...body, catchUpAt: new Date(0), ...(body.appSecret && NO_REFUSALS) })
        .where('id', '=', params.id)
        .returningAll()
        .executeTakeFirstOrThrow(gone);
      await recordAudit(db, account, 'changed-source', changed.name);
      await resumeNumber(context, changed);
      await jobs.retryNow(db, fetchMetaLead);
      return toSource(context, changed);
    },
  );

  app.post(
    '/api/sources/:id/subscribe',
    {
      schema: {
        summary: "Ask Meta to send the leads of the token's Page",
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ params }, reply) => {
      const row = await all
        .where('id', '=', params.id)
        .where('kind', '=', 'meta')
        .executeTakeFirstOrThrow(gone);
      await requireSending(db);
      await callGraph(config, row, 'POST', 'me/subscribed_apps?subscribed_fields=leadgen').catch(
        (error: unknown) => {
          throw new HttpError(409, asError(error).message);
        },
      );
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/sources/:id',
    { schema: { summary: 'Remove a source. Its leads stay', params: idParams, response: NO_CONTENT } },
    async ({ params, account }, reply) => {
      const { name } = await db
        .deleteFrom('sources')
        .where('id', '=', params.id)
        .returning('name')
        .executeTakeFirstOrThrow(gone);
      await recordAudit(db, account, 'removed-source', name);
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/sources/:id/failures/:callId',
    { schema: { summary: 'Dismiss a call that made no lead', params: heldCallParams, response: NO_CONTENT } },
    async ({ params }, reply) => {
      await db
        .deleteFrom('heldCalls')
        .where('sourceId', '=', params.id)
        .where('id', '=', params.callId)
        .execute();
      return reply.code(204).send();
    },
  );
};
