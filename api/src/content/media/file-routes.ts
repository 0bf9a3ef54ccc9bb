import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { storageKey } from './addresses';
import { byteRange } from './byte-range';
import { contentDisposition } from './file-name';
import { findMedia } from './find-media';
import { answerMissingFile } from './missing-file';
import type { Media, Part } from './tables';

const HEADERS = {
  'cache-control': 'public, max-age=31536000, immutable',
  'accept-ranges': 'bytes',
  // No upload is served as a page. This holds even if a browser took one for a page; `sandbox` would stop PDF viewers.
  'content-security-policy': "script-src 'none'; base-uri 'none'; form-action 'none'",
  'x-content-type-options': 'nosniff',
  // Feed readers show the pictures on their own pages.
  'cross-origin-resource-policy': 'cross-origin',
};

const notFound = (): HttpError => new HttpError(404, 'There is no such file.');

function partAt(media: Media, name: string): Part | undefined {
  if (media.kind === 'image') return media.parts.find((part) => part.name === name);
  return name === media.name ? media.parts[0] : undefined;
}

/** A picture keeps its name, with the extension of the format that it is served in. */
function downloadName({ kind, name }: Media, part: Part): string {
  if (kind !== 'image') return name;
  return name.replace(/\.\w{1,5}$/, '') + part.name.slice(part.name.lastIndexOf('.'));
}

export const fileRoutes: Routes = async (app, { db, storage }) => {
  app.route({
    method: ['GET', 'HEAD'],
    url: '/files/:key/*',
    config: { access: 'public' },
    schema: {
      summary: 'An uploaded file, or a range of it. What is at an address never changes',
      params: z.object({ key: z.string(), '*': z.string() }),
    },
    async handler(request, reply) {
      const { params, headers, method } = request;
      const media = await findMedia(db, params.key);
      const part = media && partAt(media, params['*']);
      if (!media || !part) return answerMissingFile(db, params.key, request, reply);

      const etag = `"${media.key}-${part.name}"`;
      if (headers['if-none-match']?.includes(etag))
        return reply
          .code(304)
          .headers({ ...HEADERS, etag })
          .send();
      const range =
        (headers['if-range'] ?? etag) === etag ? byteRange(headers.range ?? '', part.bytes) : undefined;
      if (range === 'unsatisfiable') {
        reply.header('content-range', `bytes */${part.bytes}`);
        throw new HttpError(416, `The file has only ${part.bytes} bytes.`);
      }

      const content = method === 'HEAD' ? null : await storage.get(storageKey(media, part), range);
      if (content === undefined) throw notFound();
      if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${part.bytes}`);
      return reply
        .headers({
          ...HEADERS,
          etag,
          'content-type': part.type,
          'content-length': range ? range.end - range.start + 1 : part.bytes,
          'content-disposition': contentDisposition(downloadName(media, part)),
        })
        .send(content ?? undefined);
    },
  });
};
