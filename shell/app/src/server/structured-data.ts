import type { PageMeta, Site } from '@parkota/contract';
import type { View } from '../view';

/** A setting that still holds its sample value is left out: search engines must not be told inventions. */
function organisation(site: Site): object {
  const isReal = (name: Site['samples'][number]): boolean => !site.samples.includes(name);
  return {
    '@type': 'Organization',
    '@id': `${site.url}/#organisation`,
    name: site.name,
    url: `${site.url}/`,
    logo: site.url + (site.logo?.src ?? '/_parkota/icon.png'),
    ...(isReal('phones') && { telephone: site.phones[0] }),
    ...(isReal('email') && { email: site.email }),
    ...(isReal('addresses') && { address: site.addresses.map(({ address }) => address) }),
    ...(isReal('socialLinks') && { sameAs: site.socialLinks.map(({ url }) => url) }),
  };
}

function breadcrumbs({ site, path }: View, { title, canonical = path, parents = [] }: PageMeta): object {
  const trail = [{ name: 'Home', path: '/' }, ...parents, { name: title, path: canonical }];
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map((step, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: step.name,
      item: site.url + step.path,
    })),
  };
}

export function structuredData(view: View, meta: PageMeta): object[] {
  if (!view.indexed || (meta.status ?? 200) !== 200) return [];
  const own = view.path === '/' ? organisation(view.site) : breadcrumbs(view, meta);
  return [own, ...(meta.jsonLd ?? [])].map((item) => ({ '@context': 'https://schema.org', ...item }));
}
