import { postalAddress } from '@parkota/api-contract/rules/addresses';
import type { PageMeta, Site } from '@parkota/contract';
import { pathIn } from '@parkota/contract/language';
import { addressesOf, type View } from '../view';
import { openingHours } from './opening-hours';

/** The company, and each of its places. Samples are left out: search engines must not be told inventions. */
function company(site: Site): object[] {
  const real = <Row>(name: string, rows: Row[]): Row[] =>
    rows.filter((_, at) => !site.sampleRows.includes(`${name}.${at}`));
  const [addresses, links] = [real('addresses', site.addresses), real('socialLinks', site.socialLinks)];
  const id = `${site.url}/#organisation`;
  const logo = site.url + (site.logo?.src ?? '/_parkota/icon.png');
  const contact = {
    name: site.name,
    url: `${site.url}/`,
    telephone: real('phones', site.phones)[0],
    email: site.samples.includes('email') ? undefined : site.email,
  };
  const organisation = {
    '@type': 'Organization',
    '@id': id,
    ...contact,
    logo,
    ...(addresses.length > 0 && { address: addresses.map(postalAddress) }),
    ...(links.length > 0 && { sameAs: links.map(({ url }) => url) }),
  };
  const usualHours = site.samples.includes('hours') ? [] : site.hours;
  const places = addresses.map((place, at) => ({
    '@type': 'LocalBusiness',
    '@id': `${site.url}/#place-${at + 1}`,
    ...contact,
    image: logo,
    parentOrganization: { '@id': id },
    address: postalAddress(place),
    hasMap: place.mapLink || undefined,
    openingHoursSpecification: openingHours(place.hours.length > 0 ? place.hours : usualHours),
  }));
  return [organisation, ...places];
}

function breadcrumbs(view: View, { title, canonical = view.path, parents = [] }: PageMeta): object {
  const { site } = view;
  const home = site.language
    ? { name: 'होम', path: site.changedPaths?.['/'] ?? '/' }
    : { name: 'Home', path: '/' };
  const own = addressesOf(view, canonical)?.[site.language ?? 'en'] ?? canonical;
  const trail = [home, ...parents, { name: title, path: own }];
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
  const isHome = view.path === pathIn(view.site.language, '/');
  // Hours are read in English, so the company is described on that home page alone.
  const own = view.path === '/' ? company(view.site) : isHome ? [] : [breadcrumbs(view, meta)];
  return [...own, ...(meta.jsonLd ?? [])].map((item) => ({ '@context': 'https://schema.org', ...item }));
}
