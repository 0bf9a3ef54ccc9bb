import { addressesOf } from '@parkota/contract/documents';
import {
  AddressBook,
  isItemAddress,
  isReserved,
  isWildcard,
  RedirectMap,
  redirectKey,
} from '@parkota/contract/release';
import { createMatcher, patternsOf } from '@parkota/contract/shell';
import type { Db } from '../../platform/db/schema';
import { listServedManifests } from '../documents/live-kinds';
import { listDocuments, type ListedDocument } from '../documents/list-documents';
import { titleOf } from '../documents/read-documents';
import { isPublic } from '../publishing/visibility';
import { listRedirects } from './list-redirects';

/** Where a visitor ends up, and what is wrong if that is at no page. */
export interface Arrival {
  address: string;
  problem?: string;
}

/** The site's addresses at one moment, as redirects see them. */
export interface SiteAddresses {
  redirects: RedirectMap;
  count: number;
  /** Why no redirect can lead from it. */
  holderOf(this: void, path: string): string | undefined;
  /** The page of the owner's own that has this address and is not published. */
  draftAt(this: void, path: string): ListedDocument | undefined;
  arrivalOf(this: void, address: string): Arrival;
}

/** Under /blog, /bulletin and /events, only the addresses of what is published are taken. */
async function listItems(db: Db): Promise<{ path: string; title?: string; isShown: boolean }[]> {
  const shown = (await db.selectFrom('posts').select('id').where(isPublic).execute()).map(({ id }) => id);
  const shownIds = new Set(shown);
  const posts = await db
    .selectFrom('posts')
    .select(['id', 'slug', 'title'])
    .where('deletedAt', 'is', null)
    .execute();
  const bulletins = await db.selectFrom('bulletins').select(['id', 'title']).where(isPublic).execute();
  const events = await db
    .selectFrom('listItems')
    .select('id')
    .where('list', '=', 'events')
    .where('deletedAt', 'is', null)
    .execute();
  return [
    ...events.map(({ id }) => ({ path: `/events/${id}`, isShown: true })),
    ...posts.flatMap(({ id, slug, title }) =>
      [id, slug].map((name) => ({ path: `/blog/${name}`, title, isShown: shownIds.has(id) })),
    ),
    ...bulletins.map(({ id, title }) => ({ path: `/bulletin/${id}`, title, isShown: true })),
  ];
}

const byKey = <Value>(entries: [path: string, value: Value][]): Map<string, Value> =>
  new Map(entries.map(([path, value]) => [redirectKey(path), value]));

export async function readSiteAddresses(db: Db): Promise<SiteAddresses> {
  const documents = await listDocuments(db);
  const stored = await listRedirects(db);
  const manifests = (await listServedManifests(db)).map(({ section, routes }) => ({
    section,
    routes: routes.filter(({ path }) => !(path.includes('/:') && isItemAddress(path))),
  }));
  const items = byKey((await listItems(db)).map((item) => [item.path, item]));
  const pages = byKey(
    documents.flatMap((page) => addressesOf(page).map((path): [string, ListedDocument] => [path, page])),
  );
  const book = new AddressBook({ manifests, documents, redirects: [] });

  const redirects = new RedirectMap();
  for (const { from, to } of stored) redirects.set(from, to);
  for (const page of documents) {
    for (const former of page.formerPaths.filter((path) => !pages.has(redirectKey(path)))) {
      book.add(former, `the page “${titleOf(page)}” has moved from`);
      if (page.path) redirects.set(former, page.path);
    }
  }
  const patterns: string[] = [];
  for (const route of manifests.flatMap(({ routes }) => routes)) {
    if (route.kind === 'redirect' && !route.path.includes('/:')) redirects.set(route.path, route.redirect);
    else patterns.push(...patternsOf(route));
  }

  const matchRoute = createMatcher(patterns.map((pattern) => [pattern, pattern]));

  function arrivalOf(start: string): Arrival {
    const passed = new Set<string>();
    for (let address = start; !passed.has(address);) {
      passed.add(address);
      const key = redirectKey(address);
      const [page, item] = [pages.get(key), items.get(key)];
      const isShown = page?.status === 'published' || item?.isShown || matchRoute(key);
      if (!key.startsWith('/') || isReserved(key) || isShown) return { address };
      const next = redirects.next(address);
      const title = page ? titleOf(page) : item?.title;
      if (!next)
        return { address, problem: title ? `“${title}” is not published.` : `There is no page at ${key}.` };
      address = next;
    }
    return { address: start, problem: 'It leads round in a loop.' };
  }

  return {
    redirects,
    count: stored.length,
    arrivalOf,
    holderOf(path) {
      const item = items.get(redirectKey(path));
      if (item?.isShown) return `${path} is taken: ${item.title ? `“${item.title}”` : 'an event'} has it.`;
      const to = redirects.get(path);
      // A wildcard takes no address from a page.
      const fault = isWildcard(path) && !isReserved(path) ? undefined : book.faultOf(path);
      return fault ?? (to && `${path} is taken: a redirect leads from it to ${to}.`);
    },
    draftAt(path) {
      const page = pages.get(redirectKey(path));
      return page && !page.starting && page.status !== 'published' ? page : undefined;
    },
  };
}
