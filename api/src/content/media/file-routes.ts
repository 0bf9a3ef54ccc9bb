import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { pathOf, storageKey } from './addresses';
import { byteRange } from './byte-range';
import { contentDisposition } from './file-name';
import { findServed } from './find-served';
import { answerMissingFile } from './missing-file';
import type { Media, Part } from './tables';

const HEADERS = {
  'accept-ranges': 'bytes',
  // No upload is served as a page. This holds even if a browser took one for a page; `sandbox` would stop PDF viewers.
  'content-security-policy': "script-src 'none'; base-uri 'none'; form-action 'none'",
  'x-content-type-options': 'nosniff',
  // Feed readers show the pictures on their own pages.
  'cross-origin-resource-policy': 'cross-origin',
};

const FOR_A_YEAR = { 'cache-control': 'public, max-age=31536000, immutable' };

const notFound = (): HttpError => new HttpError(404, 'There is no such file.');

function partAt({ kind, parts }: Media, name: string): Part | undefined {
  return kind === 'image' ? parts.find((part) => part.name === name) : parts[0];
}

/** A bulletin's PDF that is uploaded again under another name keeps its key. */
function hasMoved(media: Media, key: string, name: string): boolean {
  return media.key !== key || (media.kind !== 'image' && media.name !== name);
}

/** For a picture, the part that is most like the one asked for. */
function currentPath(media: Media, name: string): string {
  if (media.kind !== 'image') return pathOf(media);
  const alike = media.parts.find((part) => part.name === name || (part.size?.width ?? 0) >= parseInt(name));
  return alike ? `/files/${media.key}/${alike.name}` : pathOf(media);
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
      summary: 'An uploaded file, or a range of it. The address of a replaced file leads to the new one',
      params: z.object({ key: z.string(), '*': z.string() }),
      querystring: z.object({ preview: z.string().optional().catch(undefined) }),
    },
    async handler(request, reply) {
      const { params, query, headers, method } = request;
      // Only a picture may be kept without asking: a PDF or a video can be replaced or withdrawn.
      reply.header('cache-control', 'no-cache');
      const media = await findServed(db, params.key, query.preview);
      if (media && hasMoved(media, params.key, params['*']))
        return reply.redirect(currentPath(media, params['*']));
      const part = media && partAt(media, params['*']);
      if (!media || !part) return answerMissingFile(request, reply);

      const etag = `"${part.storedUnder ?? media.key}-${part.name}"`;
      const fileHeaders = { ...HEADERS, ...(media.kind === 'image' && FOR_A_YEAR), etag };
      if (headers['if-none-match']?.includes(etag)) return reply.code(304).headers(fileHeaders).send();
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
          ...fileHeaders,
          'content-type': part.type,
          'content-length': range ? range.end - range.start + 1 : part.bytes,
          'content-disposition': contentDisposition(downloadName(media, part)),
        })
        .send(content ?? undefined);
    },
  });
};
