import type { PublicSite } from '@parkota/api-contract';
import { addDays } from '@parkota/api-contract/rules/days';
import { pathOf } from '@parkota/contract/shell';
import type { Routes } from '../context';
import { createAnswer, sendAnswer, type Answer } from '../pages/answer';
import { FILE_HEADERS } from '../pages/headers';
import { resolveAddress, type Address } from '../pages/pages';
import { createDrawingLine, TOO_MANY } from '../pages/render-lines';
import type { Edition } from '../site/edition';
import { gateIcon, iconSvg, imageOf, type Look } from './icon';
import { buildSitemap } from './sitemap';

const TEXT = 'text/plain; charset=utf-8';
const CARD_PATH = /^\/_parkota\/social(\/.*)?\/card\.jpg(?:\?|$)/;

// Loaded when first needed: most shells never draw, and the libraries cost time and memory.
const drawing = (): Promise<typeof import('./social-card')> => import('./social-card');

function file(type: string, content: string | Buffer): Answer {
  return createAnswer(200, { ...FILE_HEADERS, 'content-type': type }, content);
}

/** As RFC 9116 describes it. */
function securityText({ email, url, today }: PublicSite): string {
  const expires = `${addDays(today, 180)}T00:00:00Z`;
  return `Contact: mailto:${email}\nExpires: ${expires}\nPreferred-Languages: en, hi\nCanonical: ${url}/.well-known/security.txt\n`;
}

/** What search engines, chats and browsers ask a site for, beside its pages. */
export const discoveryRoutes: Routes = async (app, { api, site, pages }) => {
  async function lookOf({ snapshot }: Edition): Promise<Look> {
    const { logo, ...look } = snapshot.site;
    if (!logo) return look;
    const response = await api.call(logo.src);
    if (!response.ok) throw new Error(`The API answered ${response.status} for the logo.`);
    return { ...look, logo: Buffer.from(await response.arrayBuffer()) };
  }

  const drawIcon = async (edition: Edition, size: number): Promise<Buffer> =>
    (await drawing()).drawIcon(size, await lookOf(edition));

  async function drawSvgIcon(edition: Edition): Promise<string> {
    if (!edition.snapshot.site.logo) return gateIcon(await lookOf(edition));
    return iconSvg(imageOf(await drawIcon(edition, 64), 'width="32" height="32"'));
  }

  const files: Record<string, (edition: Edition) => Answer | Promise<Answer>> = {
    '/sitemap.xml': (edition) => buildSitemap(edition, pages),
    '/robots.txt': ({ snapshot }) =>
      file(TEXT, `User-agent: *\nDisallow: /api/\n\nSitemap: ${snapshot.site.url}/sitemap.xml\n`),
    '/.well-known/security.txt': ({ snapshot }) => file(TEXT, securityText(snapshot.site)),
    '/_parkota/icon.svg': async (edition) => file('image/svg+xml', await drawSvgIcon(edition)),
    '/_parkota/icon.png': async (edition) => file('image/png', await drawIcon(edition, 192)),
    '/_parkota/icon-512.png': async (edition) => file('image/png', await drawIcon(edition, 512)),
    '/favicon.ico': async (edition) => file('image/png', await drawIcon(edition, 48)),
  };
  for (const [path, make] of Object.entries(files)) {
    app.get(path, async (_, reply) => {
      const edition = await site.current();
      await sendAnswer(reply, await edition.cache.get(path, false, async () => make(edition)));
    });
  }

  /** The title comes from the page itself, so no one can have words of their own drawn under the site's name. */
  async function drawCard(edition: Edition, address: Address): Promise<Answer> {
    const page = await pages
      .render(edition, address, pages.sourceOf(edition))
      .catch((error: unknown) => pages.logFailure(address, error));
    if (page?.status !== 200) {
      return {
        ...(await pages.fallback(edition, page?.status === 404 ? 'not-found' : 'unavailable')),
        isCacheable: false,
      };
    }
    return file('image/jpeg', await (await drawing()).drawSocialCard(page.meta.title, await lookOf(edition)));
  }

  const inLine = createDrawingLine();
  app.get('/_parkota/social/*', async (request, reply) => {
    const edition = await site.current();
    const [isCard, path = '/'] = CARD_PATH.exec(request.url) ?? [];
    const address = isCard ? resolveAddress(edition, path) : undefined;
    if (address?.route.kind !== 'page') return reply.callNotFound();
    const key = `card ${pathOf(address.target)}`;
    const draw = async (): Promise<Answer> => inLine(() => drawCard(edition, address)) ?? TOO_MANY;
    await sendAnswer(reply, await edition.cache.get(key, true, draw));
  });
};
