import { releaseName, releasePreview, releaseState, releaseVersion } from '@parkota/api-contract';
import { sectionName } from '@parkota/contract/release';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { HttpError } from '../platform/http/errors';
import { NO_CONTENT } from '../platform/http/no-content';
import { deletePreview, previewStored, readReleaseState, runningPreviews } from './previews';

const oneRelease = z.object({ section: sectionName, version: releaseVersion });

export const previewRoutes: Routes = async (app, context) => {
  app.get(
    '/api/previews/:key',
    {
      config: { access: 'public' },
      schema: {
        hide: true,
        summary: "The release behind a preview link's key",
        params: z.object({ key: z.uuid() }),
        response: { 200: releaseName },
      },
    },
    async ({ params }) => {
      const [preview] = await runningPreviews(context, params);
      if (!preview) throw new HttpError(404, 'There is no such preview, or it has ended.');
      return preview;
    },
  );

  app.get(
    '/api/releases/:section/:version/state',
    {
      config: { access: 'public' },
      schema: {
        hide: true,
        summary: "Whether a shell may serve a release's files",
        params: oneRelease,
        response: { 200: releaseState },
      },
    },
    ({ params }) => readReleaseState(context, params),
  );

  app.post(
    '/api/releases/:section/:version/preview',
    {
      schema: {
        summary: 'Start a preview of a stored release, for twelve hours',
        params: oneRelease,
        response: { 200: releasePreview },
      },
    },
    ({ params, account }) => previewStored(context, params, account.username),
  );

  app.delete(
    '/api/releases/:section/:version/preview',
    {
      schema: {
        summary: "End a release's previews, and delete it if it has never been live",
        params: oneRelease,
        response: NO_CONTENT,
      },
    },
    async ({ params, account }, reply) => {
      await deletePreview(context, params, account.username);
      return reply.code(204).send();
    },
  );
};
