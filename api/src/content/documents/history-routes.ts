import {
  documentData,
  documentParams as params,
  idParams,
  itemVersion,
  wholeDocument,
} from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { conform } from '@parkota/contract/documents';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { NO_CONTENT } from '../../platform/http/no-content';
import { eraseItem, moveItem } from '../publishing/bin';
import { listVersions, readVersionWords } from '../publishing/versions';
import { changeSite, requireFreePath } from './addresses';
import { followLinks, withLinkedPages } from './follow-links';
import { outdateLinksTo } from './outdate-links';
import { readDocument, toWhole } from './read-documents';
import { DOCUMENTS } from './tables';

const config = { access: WRITERS };

/** Versions and the bin, which work as they do for posts. */
export const historyRoutes: Routes = async (app, context) => {
  const { db } = context;
  const rowIdOf = async (id: string): Promise<number> => (await readDocument(db, id)).record.rowId;

  app.get(
    '/api/documents/:id/versions',
    {
      config,
      schema: {
        summary: 'The saves of a document, newest first',
        params,
        response: { 200: z.array(itemVersion) },
      },
    },
    async (request) => listVersions(db, DOCUMENTS, await rowIdOf(request.params.id)),
  );

  app.get(
    '/api/documents/:id/versions/:version',
    {
      config,
      schema: {
        summary: 'The data of a document as it was saved. PUT it to restore that version',
        params: params.extend({ version: idParams.shape.id }),
        response: { 200: documentData },
      },
    },
    async ({ params: { id, version } }) => {
      const { kind, record } = await readDocument(db, id);
      const { data } = conform(
        kind.schema,
        await readVersionWords(db, DOCUMENTS, record.rowId, version),
        'shape',
      );
      return withLinkedPages(await followLinks(db, kind, data), {});
    },
  );

  app.delete(
    '/api/documents/:id',
    {
      config,
      schema: { summary: 'Move a document that the owner made to the bin', params, response: NO_CONTENT },
    },
    async (request, reply) => {
      await changeSite(db, async (transaction) => {
        const document = await readDocument(transaction, request.params.id);
        if (document.starting)
          throw new HttpError(400, 'This came with the site, so it cannot be deleted. Hide it instead.');
        await moveItem(transaction, DOCUMENTS, document.record.rowId, 'bin');
        await outdateLinksTo(transaction, document, context.config.siteUrl);
      });
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/documents/:id/restore',
    {
      config,
      schema: { summary: 'Take a document out of the bin', params, response: { 200: wholeDocument } },
    },
    ({ params: { id } }) =>
      changeSite(db, async (transaction) => {
        const document = await readDocument(transaction, id);
        if (document.path) await requireFreePath(transaction, document.path, document);
        await moveItem(transaction, DOCUMENTS, document.record.rowId, 'back');
        return toWhole(await readDocument(transaction, id));
      }),
  );

  app.delete(
    '/api/documents/bin/:id',
    { config, schema: { summary: 'Delete a document in the bin for good', params, response: NO_CONTENT } },
    async (request, reply) => {
      await eraseItem(context, DOCUMENTS, await rowIdOf(request.params.id), request.account);
      return reply.code(204).send();
    },
  );
};
