import {
  ADMIN_SECTION,
  hasStaffHint,
  STAFF_HINT_PATH,
  STAFF_PATH,
  staffHintCookie,
} from '@parkota/api-contract/rules/staff';
import { PREVIEW_PATH } from '@parkota/contract/shell';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { RESCUE_PATH } from '../healing/rescue-page';
import type { Edition } from '../site/edition';
import { isOnAdminOrigin, isStaffRoute } from './origins';

const PAGES = '/*';

/** Whether the admin's origin is the one for a page. Another section's page under /admin stays a public one. */
function isStaffPage(edition: Edition, url: string): boolean {
  const owned = edition.match(url.replace(/\?.*/s, ''))?.target;
  return owned ? isStaffRoute(owned) : STAFF_PATH.test(url);
}

/** Where a request belongs, if it has come to the wrong origin. It goes by the route, which no spelling can disguise. */
function properPlace(edition: Edition, request: FastifyRequest): string | undefined {
  const { url: siteUrl, adminUrl } = edition.snapshot.site;
  const { url, headers } = request;
  const route = request.routeOptions.url ?? '';
  if (!adminUrl || !url.startsWith('/')) return undefined;
  const isForStaff = route === RESCUE_PATH || (route === PAGES && isStaffPage(edition, url));
  if (!isOnAdminOrigin(edition, request.raw)) return isForStaff ? adminUrl + url : undefined;

  if (route.startsWith(PREVIEW_PATH)) return siteUrl + url;
  if (route !== PAGES || isForStaff) return undefined;
  // Someone who types the admin's address wants the admin. Its own links to `/` mean the home page.
  if (url === '/' && headers['sec-fetch-site'] === 'none') return `${adminUrl}/admin`;
  // Where the two origins are not of one site, a browser takes the hint's cookie only on the way there.
  return hasStaffHint(headers.cookie)
    ? `${siteUrl}${STAFF_HINT_PATH}?to=${encodeURIComponent(url)}`
    : siteUrl + url;
}

export function keepOriginsApart(app: FastifyInstance, { site }: Context): void {
  app.addHook<{ Params: { section?: string } }>('onRequest', async (request, reply) => {
    const edition = await site.current();
    const place = properPlace(edition, request);
    if (place) return reply.header('cache-control', 'no-store').redirect(place, 302);
    if (!isOnAdminOrigin(edition, request.raw)) return undefined;

    const route = request.routeOptions.url;
    if (route === '/robots.txt') return reply.type('text/plain').send('User-agent: *\nDisallow: /\n');
    const isOthersFile = route?.startsWith('/assets/:section') && request.params.section !== ADMIN_SECTION;
    return isOthersFile ? reply.code(404).type('text/plain').send('There is no such file.') : undefined;
  });

  app.get<{ Querystring: { on?: unknown; to?: unknown } }>(STAFF_HINT_PATH, async ({ query }, reply) => {
    const { url, adminUrl } = (await site.current()).snapshot.site;
    if (!adminUrl) return reply.callNotFound();
    reply.headers({ 'set-cookie': staffHintCookie(query.on !== '0'), 'cache-control': 'no-store' });
    const onward = typeof query.to === 'string' && /^\/[!-~]*$/.test(query.to) && url + query.to;
    return onward ? reply.redirect(onward, 302) : reply.code(204).send();
  });
}
