import type { FormResult, Language, LoaderArgs, Page, PageRoute, Section, Site } from '@parkota/contract';
import {
  englishPathOf,
  pathIn,
  pathOf,
  searchOf,
  type Boot,
  type DataSource,
  type Fallback,
  type PageTarget,
} from '@parkota/contract/shell';
import { notFoundPage } from './fallbacks/not-found-page';
import { unavailablePage } from './fallbacks/unavailable-page';

/** A page with all that it needs to be drawn. */
export interface View {
  site: Site;
  target: Boot['target'];
  /** Its canonical path and query. Both are empty for a fallback, which is the same at every address. */
  path: string;
  search: string;
  layout: 'site' | 'bare';
  indexed: boolean;
  page: Page;
  data: unknown;
  formResult: FormResult | null;
}

export function fallbackView(target: Fallback, site: Site): View {
  const page = target === 'not-found' ? notFoundPage : unavailablePage;
  return {
    site,
    target,
    path: '',
    search: '',
    layout: 'site',
    indexed: false,
    page,
    data: undefined,
    formResult: null,
  };
}

/** The two addresses of a page that is there in both languages. A page's `canonical` may be either. */
export function addressesOf(
  { target, path, search }: View,
  canonical?: string,
): Record<Language, string> | undefined {
  if (typeof target === 'string' || !target.language) return undefined;
  const own = canonical ?? path + search;
  const en = (target.language === 'hi' && englishPathOf(own)) || own;
  return { en, hi: pathIn('hi', en) };
}

const onServer = (): Promise<never> => Promise.reject(new Error('Documents are read on the server.'));
const documents = { own: onServer, find: onServer, cards: onServer, catalogue: onServer };

export function loaderArgs(target: PageTarget, site: Site, source: DataSource): LoaderArgs {
  return { path: pathOf(target), params: target.params, query: target.query, site, documents, ...source };
}

export function pageRoute(section: Section, target: PageTarget): PageRoute {
  const kind = section.kinds?.find(({ name }) => name === target.document?.kind);
  if (kind?.page) return { ...kind, page: kind.page, path: target.route };
  const route = section.routes.find(({ path }) => path === target.route);
  if (!route || !('page' in route))
    throw new Error(`The section "${target.section}" has no page ${target.route}.`);
  return route;
}

/** Loads a page's code, then its data: from its loader, or from the page that the server sent. */
export async function loadView(
  section: Section,
  target: PageTarget,
  site: Site,
  source: DataSource | { data: unknown },
): Promise<View> {
  const route = pageRoute(section, target);
  const { page } = await route.page();
  const data = 'data' in source ? source.data : await page.load?.(loaderArgs(target, site, source));
  await Promise.all(page.loadBlocks?.(data) ?? []);
  return {
    site,
    target,
    path: pathOf(target),
    search: searchOf(target.query),
    layout: route.layout ?? 'site',
    indexed: target.document?.indexed ?? route.indexed ?? true,
    page,
    data,
    formResult: null,
  };
}
