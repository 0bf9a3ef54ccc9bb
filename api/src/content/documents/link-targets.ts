// What an address leads to at the moment that it is typed.
import type { LinkTarget } from '@parkota/api-contract';
import { addressesOf, isSafeLink, type Data, type SectionKind } from '@parkota/contract/documents';
import {
  addressKey,
  isReserved,
  RedirectMap,
  splitAddress,
  type LinkedPages,
} from '@parkota/contract/release';
import { createMatcher, englishPathOf, patternsOf } from '@parkota/contract/shell';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { listRedirects } from '../redirects/list-redirects';
import { DELETED_PAGE, withLinkedPages } from './follow-links';
import { listDocuments, type ListedDocument } from './list-documents';
import { listLive } from './live-kinds';
import { toItem } from './read-documents';
import { linksInFields } from './written-links';

/** Its path, if it leads into this site. */
function ownPath(href: string, siteUrl?: string): string | undefined {
  const [address] = splitAddress(href);
  if (address.startsWith('/')) return address;
  const url = URL.parse(address);
  return url && siteUrl && url.origin === new URL(siteUrl).origin ? url.pathname : undefined;
}

/** By `addressKey`. A former address counts only while no page has it now. */
async function readPages(db: Db): Promise<Map<string, ListedDocument>> {
  const pages = await listDocuments(db);
  return new Map([
    ...pages.flatMap((page) => page.formerPaths.map((path) => [addressKey(path), page] as const)),
    ...pages.flatMap((page) => addressesOf(page).map((path) => [addressKey(path), page] as const)),
  ]);
}

/** A page's own address, and its former ones that no other page has taken. */
export async function addressesLeadingTo(db: Db, pageId: string): Promise<string[]> {
  return [...(await readPages(db))].flatMap(([address, { id }]) => (id === pageId ? address : []));
}

/** The ids to store with these links. */
export async function findLinkedPages(db: Db, hrefs: string[], siteUrl?: string): Promise<LinkedPages> {
  const own = hrefs.flatMap((href) => {
    const path = ownPath(href, siteUrl);
    return path ? { address: splitAddress(href)[0], path } : [];
  });
  if (own.length === 0) return {};
  const pages = await readPages(db);
  return Object.fromEntries(
    own.flatMap(({ address, path }) => {
      const isDeleted = path.startsWith(DELETED_PAGE);
      const id = isDeleted ? path.slice(DELETED_PAGE.length) : pages.get(addressKey(path))?.id;
      return id ? [[address, id]] : [];
    }),
  );
}

/** A document's data, with the ids of the pages that its links lead to now. */
export async function pinLinks(db: Db, { schema }: SectionKind, data: Data, siteUrl?: string): Promise<Data> {
  const hrefs = linksInFields(schema, data).map(({ href }) => href);
  return withLinkedPages(data, await findLinkedPages(db, hrefs, siteUrl));
}

/** Gives a function that says whether something other than a document answers a path. */
async function readOtherAddresses(db: Db, paths: string[]): Promise<(path: string) => boolean> {
  const routes = (await listLive(db)).flatMap(({ manifest }) => manifest.routes.flatMap(patternsOf));
  const match = createMatcher(routes.map((pattern) => [pattern, pattern]));
  const redirects = new RedirectMap();
  for (const { from, to } of await listRedirects(db)) redirects.set(from, to);
  const slugs = paths.flatMap((path) => /^\/blog\/([^/]+)$/.exec(addressKey(path))?.[1] ?? []);
  const posts = await db
    .selectFrom('posts')
    .select('slug')
    .where('slug', 'in', ['', ...slugs])
    .execute();
  const known = new Set(posts.map(({ slug }) => `/blog/${slug}`));
  return (path) => {
    const key = addressKey(path);
    if (isReserved(path) || known.has(key) || redirects.next(path)) return true;
    const pattern = match(path)?.target;
    return pattern?.startsWith('/blog/:') ? /^\/blog\/\d+$/.test(key) : pattern !== undefined;
  };
}

/** Gives a function that judges any of these links. */
export async function readLinkTargets(
  db: Db,
  hrefs: string[],
  siteUrl: string,
): Promise<(href: string) => LinkTarget> {
  const pages = await readPages(db);
  const paths = hrefs.flatMap((href) => ownPath(href, siteUrl) ?? []);
  const isAnswered = await readOtherAddresses(db, [
    ...paths,
    ...paths.flatMap((path) => englishPathOf(path) ?? []),
  ]);
  return (href) => {
    if (!isSafeLink(href))
      return { page: null, fault: 'Begin with / for a page of this site, or with https://, mailto: or tel:' };
    const path = ownPath(href, siteUrl);
    // A setting in braces is filled in only when the page is shown.
    if (!path || path.includes('{')) return { page: null, fault: null };
    if (path.startsWith(DELETED_PAGE))
      return { page: null, fault: 'Its page has been deleted. Choose another, or take it out of the bin.' };
    const page = pages.get(addressKey(path));
    if (page) return { page: toItem(page), fault: null };
    // A page's Hindi address always answers: with its Hindi, or by leading to its English.
    const english = englishPathOf(path);
    const isInHindi = english !== undefined && (pages.has(addressKey(english)) || isAnswered(english));
    return { page: null, fault: isAnswered(path) || isInHindi ? null : `No page has the address ${path}` };
  };
}

/** Refuses a link of `data` that leads nowhere, unless `before` had it: a page's going must not block other edits. */
export async function refuseDeadLinks(
  db: Db,
  { schema }: SectionKind,
  data: Data,
  before: Data,
  siteUrl: string,
): Promise<void> {
  const had = new Set(linksInFields(schema, before).map(({ href }) => href));
  const added = linksInFields(schema, data).filter(
    ({ href }) => !had.has(href) && ownPath(href, siteUrl) && !href.startsWith(DELETED_PAGE),
  );
  if (added.length === 0) return;
  const targetOf = await readLinkTargets(
    db,
    added.map(({ href }) => href),
    siteUrl,
  );
  const faults = added.flatMap(({ href, field }) => {
    const { fault } = targetOf(href);
    return fault ? [[field, fault]] : [];
  });
  if (faults.length > 0) throw invalid(Object.fromEntries(faults));
}
