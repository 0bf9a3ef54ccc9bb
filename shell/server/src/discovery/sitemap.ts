import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';
import { createAnswer, type Answer } from '../pages/answer';
import { FILE_HEADERS } from '../pages/headers';
import type { Pages } from '../pages/pages';
import type { JobResult } from '../render/messages';
import { MOST_SITEMAP_ENTRIES } from '../render/worker-messages';
import type { Edition } from '../site/edition';

/** The pages of the live releases, then their items. A section that fails costs only its own items. */
export async function buildSitemap(edition: Edition, pages: Pages): Promise<Answer> {
  const { site, changedAt } = edition.snapshot;
  const source = pages.sourceOf(edition);
  const listed = edition.routes.flatMap(({ worker, route, document }) =>
    route.kind === 'page' && route.indexed ? [{ worker, route, id: document?.id ?? '' }] : [],
  );
  const items = await Promise.allSettled(
    listed
      .filter(({ route }) => route.hasSitemap)
      .map(({ worker, route }) => {
        const target = { section: worker.release.name, route: route.path, params: {}, query: {} };
        return worker.run('sitemap', { site, target }, source);
      }),
  );

  // A page that the owner has not edited is as old as its release.
  const entries: (JobResult<'sitemap'>[number] & { id?: string })[] = [
    ...listed
      .filter(({ route }) => !route.path.includes('/:'))
      .map(({ worker, route: { path }, id }) => ({
        id,
        path,
        updatedAt: changedAt?.en[id] ?? changedAt?.sections[worker.release.name],
      })),
    ...items.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : [])),
  ];
  const inBoth = entries.flatMap((entry) => {
    const path = edition.hindiPathOf(entry.path);
    const updatedAt = [entry.updatedAt ?? '', changedAt?.hi[entry.id ?? ''] ?? ''].toSorted().at(-1);
    return path ? [entry, { path, updatedAt }] : entry;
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
