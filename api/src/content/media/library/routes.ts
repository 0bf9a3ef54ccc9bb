import { altChange, libraryFile, libraryPage, libraryQuery } from '@parkota/api-contract';
import { ruleOfKind } from '@parkota/api-contract/rules/uploads';
import { z } from 'zod';
import type { Routes } from '../../../platform/context';
import { HttpError } from '../../../platform/http/errors';
import { requireMedia } from '../find-media';
import { readUpload } from '../read-form';
import { changeAlt, deleteFile, replaceFile } from './change-file';
import { listFiles, readFile } from './list-files';

const config = { access: ['editor' as const] };
const params = z.object({ key: z.string() });
const response = { 200: libraryFile };

export const libraryRoutes: Routes = async (app, context) => {
  const { db } = context;

  app.get(
    '/api/media',
    {
      config,
      schema: {
        summary: 'The library, newest first, with where each file is used',
        querystring: libraryQuery,
        response: { 200: libraryPage },
      },
    },
    ({ query }) => listFiles(db, query),
  );

  app.get(
    '/api/media/:key',
    {
      config,
      schema: {
        summary: 'A picture of the library. `GET /api/media?q=` finds any file by its address',
        params,
        response: { 200: libraryFile.required() },
      },
    },
    async (request) => {
      const { picture, ...file } = await readFile(db, request.params.key);
      if (!picture) throw new HttpError(404, 'There is no such picture.');
      return { ...file, picture };
    },
  );

  app.patch(
    '/api/media/:key',
    {
      config,
      schema: {
        summary: "Change a picture's alt text, wherever it has no words of its own",
        params,
        body: altChange,
        response,
      },
    },
    async ({ params: { key }, body }) => {
      await changeAlt(db, key, body.alt);
      return readFile(db, key);
    },
  );

  app.put(
    '/api/media/:key',
    {
      config,
      schema: {
        summary: 'Replace a file everywhere',
        description: 'Multipart: `file`, of the same kind. It gets a new key, to which the old one leads.',
        params,
        response,
      },
    },
    async (request) => {
      const { key, kind } = await requireMedia(db, request.params.key);
      const { file } = await readUpload(request, context, ruleOfKind(kind));
      return readFile(db, (await replaceFile(context, key, file, request.account)).key);
    },
  );

  app.delete(
    '/api/media/:key',
    {
      config,
      schema: {
        summary: 'Delete a file for good. One that is in use gets 409',
        params,
        querystring: z.object({
          despiteVersions: z
            .stringbool('despiteVersions must be true or false')
            .default(false)
            .meta({ description: 'Delete it although earlier versions have it.' }),
        }),
        response: { 204: z.undefined() },
      },
    },
    async ({ params: { key }, query, account }, reply) => {
      await deleteFile(context, key, query.despiteVersions, account);
      return reply.code(204).send();
    },
  );
};
