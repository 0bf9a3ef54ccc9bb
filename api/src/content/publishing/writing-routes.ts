import { idParams, type Item } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Context, Routes } from '../../platform/context';
import { invalid, parse } from '../../platform/http/errors';
import { readForm, saveWithFiles } from '../media';
import { eraseItem, moveItem } from './bin';
import type { Kind } from './kind';
import { readItem, saveItem } from './save-item';

const config = { access: WRITERS };

async function write(context: Context, kind: Kind, request: FastifyRequest, id?: number): Promise<Item> {
  const { fields, files } = await readForm(request, context, kind.files);
  const input = parse(kind.input, fields);
  const required = id === undefined ? kind.requiredFile : undefined;
  if (required && !files[required]) throw invalid({ [required]: kind.files[required]?.wrongKind ?? '' });

  const { siteUrl } = context.config;
  const prepared = await kind.prepare?.(context.db, input, id, siteUrl);
  return saveWithFiles(context, files, (transaction, stored) =>
    saveItem(transaction, kind, {
      id,
      input,
      prepared,
      files: stored,
      savedBy: request.account.username,
      siteUrl,
    }),
  );
}

export function writingRoutes(kind: Kind): Routes {
  const base = `/api/${kind.path}`;
  const { noun, answer } = kind;
  const description = `Multipart or JSON. Files: ${Object.keys(kind.files).join(', ')}. In place of one, its name with \`Key\` added takes the key of a file in the library.`;
  const formConfig = { ...config, form: kind.input };

  return async (app, context) => {
    app.post(
      base,
      { config: formConfig, schema: { summary: `Add a ${noun}`, description, response: { 201: answer } } },
      async (request, reply) => reply.code(201).send(await write(context, kind, request)),
    );

    app.put(
      `${base}/:id`,
      {
        config: formConfig,
        schema: { summary: `Change a ${noun}`, description, params: idParams, response: { 200: answer } },
      },
      (request) => write(context, kind, request, request.params.id),
    );

    app.delete(
      `${base}/:id`,
      {
        config,
        schema: { summary: `Move a ${noun} to the bin`, params: idParams, response: { 204: z.undefined() } },
      },
      async ({ params }, reply) => {
        await moveItem(context.db, kind, params.id, 'bin');
        return reply.code(204).send();
      },
    );

    app.post(
      `${base}/:id/restore`,
      {
        config,
        schema: { summary: `Take a ${noun} out of the bin`, params: idParams, response: { 200: answer } },
      },
      async ({ params }) => {
        await moveItem(context.db, kind, params.id, 'back');
        return readItem(context.db, kind, params.id, context.config.siteUrl);
      },
    );

    app.delete(
      `${base}/bin/:id`,
      {
        config,
        schema: {
          summary: `Delete a ${noun} in the bin for good`,
          params: idParams,
          response: { 204: z.undefined() },
        },
      },
      async ({ params, account }, reply) => {
        await eraseItem(context, kind, params.id, account);
        return reply.code(204).send();
      },
    );
  };
}
