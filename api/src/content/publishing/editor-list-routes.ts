import { idParams, itemVersion, itemWords, editorList, editorListQuery } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import type { Kind } from './kind';
import { listForEditors } from './list-items';
import { listVersions, readVersionWords } from './versions';

/** What only writers may read. */
export function editorListRoutes(kind: Kind): Routes {
  const base = `/api/${kind.path}`;
  const config = { access: WRITERS };

  return async (app, { db }) => {
    app.get(
      `${base}/all`,
      {
        config,
        schema: {
          summary: `List ${kind.noun}s, with drafts, scheduled ones and the bin`,
          querystring: editorListQuery,
          response: { 200: editorList },
        },
      },
      ({ query }) => listForEditors(db, kind, query),
    );

    app.get(
      `${base}/:id/versions`,
      {
        config,
        schema: {
          summary: `The saves of a ${kind.noun}, newest first`,
          params: idParams,
          response: { 200: z.array(itemVersion) },
        },
      },
      ({ params }) => listVersions(db, kind, params.id),
    );

    app.get(
      `${base}/:id/versions/:version`,
      {
        config,
        schema: {
          summary: `The words of a ${kind.noun} as they were saved. PUT them to restore that version`,
          params: idParams.extend({ version: idParams.shape.id }),
          response: { 200: itemWords },
        },
      },
      async ({ params }) => {
        const kept = await readVersionWords(db, kind, params.id, params.version);
        return kind.links?.follow(db, kept) ?? kept;
      },
    );
  };
}
