import { MOST_BYTES_HEADER, NEXT_PAGE_PATH, SITE_DATA_PATH } from '@parkota/contract/shell';
import type { Routes } from '../context';
import type { Edition } from '../site/edition';
import { createAnswer, encodeFor, sendAnswer, type Answer } from './answer';
import { sentFormOf } from './form-sent';
import { FILE_HEADERS } from './headers';
import { nextPageOf, NO_PAGE } from './next-page';
import { resolveAddress } from './pages';

export const pageRoutes: Routes = async (app, { site, pages, previews }) => {
  app.get(SITE_DATA_PATH, async (_, reply) => {
    const { cache, snapshot } = await site.current();
    const answer = cache.get(SITE_DATA_PATH, false, async () => {
      const body = JSON.stringify({ site: snapshot.site, lists: snapshot.lists });
      return createAnswer(200, { ...FILE_HEADERS, 'content-type': 'application/json' }, body);
    });
    await sendAnswer(reply, await answer);
  });

  async function nextPage(edition: Edition, url: string): Promise<Answer> {
    if (resolveAddress(edition, url)?.route.kind !== 'page') return NO_PAGE;
    const page = await pages.answer(edition, url);
    return page.headers.location ? NO_PAGE : nextPageOf(page);
  }

  app.get<{ Querystring: { address?: unknown } }>(NEXT_PAGE_PATH, async (request, reply) => {
    const address = String(request.query.address);
    const answer = await previews.answer(request, (edition) => nextPage(edition, address), address);
    const { body } = await encodeFor(request.raw, answer);
    if (body.length > Number(request.headers[MOST_BYTES_HEADER])) {
      return reply
        .code(204)
        .headers({ 'cache-control': 'no-store', [MOST_BYTES_HEADER]: body.length })
        .send();
    }
    return sendAnswer(reply, answer);
  });

  app.get('/*', async (request, reply) => {
    const sent = sentFormOf(request.url);
    const answer = await previews.answer(request, (edition) =>
      sent ? pages.answerForm(edition, request.url, sent) : pages.answer(edition, request.url),
    );
    await sendAnswer(reply, answer);
  });
};
