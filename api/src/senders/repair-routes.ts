import { idParams, labelChange, releasedCalls, sourceLabels, tokenTest } from '@parkota/api-contract';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { NO_CONTENT } from '../platform/http/no-content';
import { requireSending } from '../platform/jobs/require-sending';
import { chooseLabels, listLabels } from './chosen-labels';
import { NO_REFUSALS } from './refusals';
import { gone } from './show-source';
import type { SourceRow } from './tables';
import { testMetaToken } from './test-meta-token';

/** What the owner does about a source whose leads are not coming in. */
export const repairRoutes: Routes = async (app, context) => {
  const { config, db } = context;
  const load = (id: number): Promise<SourceRow> =>
    db.selectFrom('sources').selectAll().where('id', '=', id).executeTakeFirstOrThrow(gone);

  app.get(
    '/api/sources/:id/labels',
    {
      schema: {
        summary: "List a sender's fields, and what each is taken for",
        params: idParams,
        response: { 200: sourceLabels },
      },
    },
    async ({ params }) => listLabels(db, await load(params.id)),
  );

  app.put(
    '/api/sources/:id/labels',
    {
      schema: {
        summary: "Say what a sender's fields are. Its held calls are read again",
        params: idParams,
        body: labelChange,
        response: { 200: releasedCalls },
      },
    },
    async ({ params, body, account }) => {
      const source = await load(params.id);
      const released = await chooseLabels(context, source, body.labels);
      await recordAudit(db, account, 'changed-source', source.name);
      return released;
    },
  );

  app.post(
    '/api/sources/:id/token-test',
    {
      schema: {
        summary: "Ask Meta what a Page's token lacks",
        params: idParams,
        response: { 200: tokenTest },
      },
    },
    async ({ params }) => {
      const source = await load(params.id);
      if (source.kind !== 'meta')
        throw new HttpError(400, 'Only a source of Meta lead ads has a Page token.');
      await requireSending(db);
      return testMetaToken(config, source);
    },
  );

  app.delete(
    '/api/sources/:id/refusals',
    {
      schema: {
        summary: "Count a source's refused calls from nought again",
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ params }, reply) => {
      await db
        .updateTable('sources')
        .set(NO_REFUSALS)
        .where('id', '=', params.id)
        .returning('id')
        .executeTakeFirstOrThrow(gone);
      return reply.code(204).send();
    },
  );
};
