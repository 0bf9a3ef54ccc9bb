import { PREVIEW_PATH } from '@parkota/contract/shell';
import type { FastifyReply } from 'fastify';
import type { Routes } from '../context';
import { kindsOf } from '../documents/release-kinds';
import { createAnswer, sendAnswer } from '../pages/answer';
import { FILE_HEADERS } from '../pages/headers';
import type { LocalRelease } from '../releases/release-store';
import { LEAVE_PATH } from './bar';
import { previewCookie } from './cookie';
import { FRAME_SCRIPT_PATH, frameClient } from './frame-client';

function firstPageOf(release: LocalRelease): string {
  const route = release.manifest.routes.find(({ kind, path }) => kind === 'page' && !path.includes(':'));
  const documents = kindsOf(release).flatMap((kind) => kind.documents);
  const paths = [...documents.filter(({ status }) => !status).map(({ path }) => path), route?.path];
  return paths.find((path) => path !== undefined) ?? '/';
}

export const previewRoutes: Routes = async (app, { site, pages, previews }) => {
  async function leadTo(reply: FastifyReply, path: string, key?: string): Promise<void> {
    const cookie = previewCookie((await site.current()).snapshot.site.url, key);
    const headers = { 'set-cookie': cookie, 'cache-control': 'no-store', 'x-robots-tag': 'noindex' };
    await reply.headers(headers).redirect(path, 303);
  }

  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));

  app.get<{ Params: { key: string } }>(`${PREVIEW_PATH}/:key`, async ({ params: { key } }, reply) => {
    try {
      const release = await previews.find(key);
      if (release) return await leadTo(reply, firstPageOf(release), key);
      await sendAnswer(reply, await pages.fallback(await site.current(), 'not-found'));
    } catch {
      await sendAnswer(reply, await pages.fallback(await site.current(), 'unavailable'));
    }
  });

  const frameScript = createAnswer(
    200,
    { ...FILE_HEADERS, 'content-type': 'text/javascript' },
    `(${frameClient.toString()})();`,
  );
  app.get(FRAME_SCRIPT_PATH, (_, reply) => sendAnswer(reply, frameScript));

  app.post(LEAVE_PATH, async (request, reply) => {
    // Back to the same page, if the live site has one.
    const { pathname = '/', search = '' } = URL.parse(request.headers.referer ?? '') ?? {};
    await leadTo(reply, (await site.current()).match(pathname) ? pathname + search : '/');
  });
};
