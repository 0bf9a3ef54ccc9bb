import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';
import { createAnswer, type Answer } from '../pages/answer';
import { FILE_HEADERS } from '../pages/headers';
import type { Pages } from '../pages/pages';
import type { JobResult } from '../render/messages';
import { MOST_SITEMAP_ENTRIES } from '../render/worker-messages';
import type { Edition } from '../site/edition';

/** The pages of the live releases, then their items. A section that fails costs only its own items. */
export async function buildSitemap(edition: Edition, pages: Pages): Promise<Answer> {
  const { site } = edition.snapshot;
  const source = pages.sourceOf(edition);
  const listed = edition.routes.flatMap(({ worker, route }) =>
    route.kind === 'page' && route.indexed ? [{ worker, route }] : [],
  );
  const items = await Promise.allSettled(
    listed
      .filter(({ route }) => route.hasSitemap)
      .map(({ worker, route }) => {
        const target = { section: worker.release.name, route: route.path, params: {}, query: {} };
        return worker.run('sitemap', { site, target }, source);
      }),
  );

  const entries: JobResult<'sitemap'> = [
    ...listed.map(({ route: { path } }) => ({ path })).filter(({ path }) => !path.includes('/:')),
    ...items.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : [])),
  ];
  const inBoth = entries.flatMap((entry) => {
    const path = edition.hindiPathOf(entry.path);
    return path ? [entry, { path }] : entry;
  });
  const urls = inBoth.slice(0, MOST_SITEMAP_ENTRIES).map(({ path, updatedAt }) => {
    const changed = updatedAt ? `<lastmod>${escapeMarkup(updatedAt)}</lastmod>` : '';
    return `<url><loc>${escapeMarkup(site.url + path)}</loc>${changed}</url>\n`;
  });
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
  return {
    ...createAnswer(200, { ...FILE_HEADERS, 'content-type': 'application/xml; charset=utf-8' }, xml),
    isCacheable: source.isFresh && items.every(({ status }) => status === 'fulfilled'),
  };
}
