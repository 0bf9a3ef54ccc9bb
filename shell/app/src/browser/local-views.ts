// The two kinds of page that are not made from the server's data.
import { readAnswer } from '@parkota/api-contract/client';
import type { PageRoute, Section, Site, SiteLists } from '@parkota/contract';
import {
  createMatcher,
  patternsOf,
  pickQuery,
  SITE_DATA_PATH,
  type DataSource,
  type PageTarget,
} from '@parkota/contract/shell';
import { loadView, type View } from '../view';

export async function fetchSiteData(): Promise<{ site: Site; lists: SiteLists }> {
  return readAnswer(await fetch(SITE_DATA_PATH));
}

const source: DataSource = {
  lists: async () => (await fetchSiteData()).lists,
  fetchApi: (path) => fetch(path),
};

export interface LoadedSection {
  name: string;
  section: Section;
}

function findRoute(
  { name, section }: LoadedSection,
  url: URL,
): { route: PageRoute; target: PageTarget } | undefined {
  const routeOf = createMatcher(
    section.routes.flatMap((route) => patternsOf(route).map((path) => [path, route] as const)),
  );
  const { target: route, params = {} } = routeOf(url.pathname) ?? {};
  if (!route || !('page' in route)) return undefined;
  return {
    route,
    target: { section: name, route: route.path, params, query: pickQuery(url.search, route.query) },
  };
}

/** Without a loader, a screen of an application such as the admin needs no round trip, and nor does a page's filter. */
export async function viewWithoutData(
  loaded: LoadedSection,
  url: URL,
  site: Site,
): Promise<View | undefined> {
  // From a Hindi page, only the server has the site in English.
  const found = site.language ? undefined : findRoute(loaded, url);
  // With an origin for the admin, only the server knows which of the two a page belongs to.
  if (!found || ((found.route.indexed !== false || site.adminUrl) && url.pathname !== location.pathname))
    return undefined;
  const { page } = await found.route.page();
  return page.load ? undefined : loadView(loaded.section, found.target, site, { data: undefined });
}

/** The server's data is for the release that is live. One that has been replaced runs its own loader. */
export async function viewOfOlderRelease(
  loaded: LoadedSection,
  url: URL,
  site: Site,
): Promise<View | undefined> {
  const found = findRoute(loaded, url);
  return found && loadView(loaded.section, found.target, site, source);
}
