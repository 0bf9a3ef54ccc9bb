import { pageTitle } from '@parkota/api-contract/rules/page-title';
import type { PageMeta } from '@parkota/contract';
import { addressesOf, type View } from './view';
import { SITE_LANGUAGE } from './words';

export type HeadTag = [element: 'meta' | 'link', attributes: Record<string, string>];

export interface Head {
  meta: PageMeta;
  title: string;
  lang: string;
  tags: HeadTag[];
}

/** Marks the tags that belong to the page, so that the browser can replace them with the next one's. */
export const PAGE_TAG = 'data-page';

export function headOf(view: View): Head {
  const { site, page, data, path, search, indexed } = view;
  const meta = page.meta(data, site);
  const listedAs = meta.searchTitle || meta.title;
  const title = pageTitle(listedAs, site.name);
  const lang = site.language ?? meta.lang ?? SITE_LANGUAGE;
  const tags: HeadTag[] = [['meta', { name: 'description', content: meta.description }]];
  if (!indexed || (meta.status ?? 200) !== 200) {
    return { meta, title, lang, tags: [...tags, ['meta', { name: 'robots', content: 'noindex' }]] };
  }

  const both = addressesOf(view, meta.canonical);
  const url = site.url + (both?.[site.language ?? 'en'] ?? meta.canonical ?? path + search);
  const image = site.url + (meta.image ?? `/_parkota/social${path === '/' ? '/' : `${path}/`}card.jpg`);
  const shared = { title: listedAs, description: meta.description, image, 'image:alt': meta.title };
  const openGraph = {
    ...shared,
    url,
    type: meta.type ?? 'website',
    site_name: site.name,
    locale: `${lang.slice(0, 2)}_IN`,
    'image:width': '1200',
    'image:height': '630',
  };
  tags.push(['link', { rel: 'canonical', href: url }]);
  for (const [hreflang, address] of Object.entries(both ? { ...both, 'x-default': both.en } : {}))
    tags.push(['link', { rel: 'alternate', hreflang, href: site.url + address }]);
  for (const [name, content] of Object.entries(openGraph))
    tags.push(['meta', { property: `og:${name}`, content }]);
  for (const [name, content] of Object.entries({ card: 'summary_large_image', ...shared })) {
    tags.push(['meta', { name: `twitter:${name}`, content }]);
  }
  if (path === '/' && site.googleVerification)
    tags.push(['meta', { name: 'google-site-verification', content: site.googleVerification }]);
  if (meta.feed)
    tags.push(['link', { rel: 'alternate', type: 'application/rss+xml', href: site.url + meta.feed }]);
  return { meta, title, lang, tags };
}
