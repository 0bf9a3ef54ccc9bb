import {
  documentChange,
  documentIds,
  documentKind,
  documentList,
  documentParams as params,
  documentQuery,
  documentStep,
  languageQuery as querystring,
  linkQuery,
  linkTarget,
  newDocument,
  wholeDocument,
  type WholeDocument,
} from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { NO_CONTENT } from '../../platform/http/no-content';
import { openDocument, saveHindiDocument, toHindiDocument } from '../languages/document-words';
import { addDocument } from './add-document';
import { changeSite } from './addresses';
import { confirmDocuments, openForChange, resetDocument, saveDocument, write } from './change-document';
import { findDocuments } from './find-documents';
import { historyRoutes } from './history-routes';
import { readLinkTargets } from './link-targets';
import { readKinds, schemaKeyOf } from './live-kinds';
import { orderDocuments } from './order-documents';
import { readingRoutes } from './reading-routes';
import { readDocument, toWhole, type StoredDocument } from './read-documents';

const config = { access: WRITERS };
const response = { 200: wholeDocument };

export const documentRoutes: Routes = async (app, context) => {
  const { db } = context;
  const { siteUrl } = context.config;
  for (const routes of [historyRoutes, readingRoutes]) await app.register(routes, context);

  function change(
    id: string,
    version: number | undefined,
    step: (transaction: Db, document: StoredDocument) => Promise<void>,
  ): Promise<WholeDocument> {
    return changeSite(db, async (transaction) => {
      await step(transaction, await openForChange(transaction, id, version));
      return toWhole(await readDocument(transaction, id));
    });
  }

  app.get(
    '/api/documents',
    {
      config,
      schema: { summary: 'List documents', querystring: documentQuery, response: { 200: documentList } },
    },
    ({ query }) => findDocuments(db, query),
  );

  app.get(
    '/api/documents/kinds',
    {
      config,
      schema: {
        summary: "The live sections' kinds of document",
        response: { 200: z.object({ items: z.array(documentKind) }) },
      },
    },
    async () => ({
      items: (await readKinds(db)).map(({ plural = null, catalogue = null, templates = [], ...kind }) => ({
        ...kind,
        plural,
        catalogue,
        templates,
        schema: { ...kind.schema },
        schemaKey: schemaKeyOf(kind),
      })),
    }),
  );

  app.get(
    '/api/documents/link',
    {
      config,
      schema: { summary: 'Where a link would lead', querystring: linkQuery, response: { 200: linkTarget } },
    },
    async ({ query: { href } }) => (await readLinkTargets(db, [href], siteUrl))(href),
  );

  app.get(
    '/api/documents/:id',
    {
      config,
      schema: {
        summary: 'A document with its words',
        description:
          "With `language=hi`, its Hindi's words, status and version. An untranslated text is empty.",
        params,
        querystring,
        response,
      },
    },
    async ({ params: { id }, query }) =>
      query.language === 'hi'
        ? toHindiDocument(db, await openDocument(db, id))
        : toWhole(await readDocument(db, id)),
  );

  app.post(
    '/api/documents',
    {
      config,
      schema: {
        summary: 'Add a draft: a copy, or a new one of a kind',
        body: newDocument,
        response: { 201: wholeDocument },
      },
    },
    async ({ body, account }, reply) => {
      const id = await changeSite(db, (transaction) => addDocument(transaction, body, account.username));
      return reply.code(201).send(toWhole(await readDocument(db, id)));
    },
  );

  app.put(
    '/api/documents/:id',
    {
      config,
      schema: {
        summary: "Change a document's words, address or status",
        description: 'A save with `data`, or with the status `published`, also publishes its draft.',
        params,
        querystring,
        body: documentChange,
        response,
      },
    },
    async ({ params: { id }, query, body, account }) =>
      query.language === 'hi'
        ? toHindiDocument(db, await saveHindiDocument(context, await openDocument(db, id), body, account))
        : change(id, body.version, (transaction, document) =>
            saveDocument(transaction, document, body, account, siteUrl),
          ),
  );

  app.post(
    '/api/documents/:id/reset',
    { config, schema: { summary: "Go back to the release's words", params, body: documentStep, response } },
    ({ params: { id }, body, account }) =>
      change(id, body?.version, (transaction, document) => resetDocument(transaction, document, account)),
  );

  app.delete(
    '/api/documents/:id/draft',
    { config, schema: { summary: "Discard a document's draft", params, response } },
    ({ params: { id } }) =>
      change(id, undefined, (transaction, document) => write(transaction, document, { draft: null })),
  );

  app.put(
    '/api/documents/order',
    { config, schema: { summary: 'Reorder documents of one kind', body: documentIds, response: NO_CONTENT } },
    async ({ body }, reply) => {
      await changeSite(db, (transaction) => orderDocuments(transaction, body.ids));
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/documents/confirm',
    {
      config,
      schema: {
        summary: 'Confirm the claims of documents, and keep them as they are',
        body: documentIds,
        response: NO_CONTENT,
      },
    },
    async ({ body, account }, reply) => {
      await changeSite(db, (transaction) => confirmDocuments(transaction, body.ids, account));
      return reply.code(204).send();
    },
  );
};
