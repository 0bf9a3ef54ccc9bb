import type { NewRedirect } from '@parkota/api-contract';
import { addressesOf, isSafeLink } from '@parkota/contract/documents';
import {
  addressKey,
  atPresentAddress,
  givesWay,
  isReserved,
  linkedPagesIn,
  pageFinder,
  RedirectMap,
  splitAddress,
  type LinkedPages,
} from '@parkota/contract/release';
import { createMatcher, englishPathOf, patternsOf, type Matcher } from '@parkota/contract/shell';
import { dataOf, routesOf, type OwnedRoute, type SiteDocument } from '../documents/document-routes';
import type { SectionWorker } from '../render/section-worker';

const MOST_HOPS = 10;

/** Where each address of an edition leads: to a release's route, then to a document, then on by a redirect. */
export interface Addresses {
  routes: OwnedRoute[];
  match: Matcher<OwnedRoute>;
  /** Published, and not past its last day. */
  isPublic(this: void, document: SiteDocument): boolean;
  /** Where to send a visitor whose address matches nothing. */
  redirectOf(this: void, path: string): string | undefined;
  /** A link as it should be written today. Null if it leads to a page that is hidden, ended or gone. */
  link(this: void, href: string, linked?: LinkedPages): string | null;
}

/** Carries the query and the fragment of `from` over to `to`, so that a campaign's tags outlive a redirect. */
export function carryOver(from: string, to: string): string {
  const [[, search, hash], [path, ownSearch, ownHash]] = [splitAddress(from), splitAddress(to)];
  return path + ownSearch + (ownSearch ? search.replace('?', '&') : search) + (ownHash || hash);
}

export function createAddresses(
  workers: SectionWorker[],
  documents: SiteDocument[],
  redirects: NewRedirect[],
  today: string,
): Addresses {
  function hasEnded(document: SiteDocument): boolean {
    const { endsOn } = dataOf(document);
    return typeof endsOn === 'string' && endsOn !== '' && endsOn < today;
  }
  const isPublic = (document: SiteDocument): boolean =>
    document.status === 'published' && !hasEnded(document);

  const publicDocuments = documents.filter(isPublic);
  const routes = workers.flatMap((worker) => routesOf(worker, publicDocuments));
  const placedByOwner = new Set(publicDocuments.filter(({ record }) => record?.path).map(({ id }) => id));
  // Of two with one path, the later has it. A rollback may bring back a route at an address that the owner has used since.
  const rankOf = ({ route, document }: OwnedRoute): number =>
    givesWay(route) ? -1 : Number(placedByOwner.has(document?.id ?? ''));
  const ranked = routes.toSorted((a, b) => rankOf(a) - rankOf(b));
  const match = createMatcher(
    ranked.flatMap((owned) => patternsOf(owned.route).map((path) => [path, owned])),
  );

  const onward = new RedirectMap();
  for (const { from, to } of redirects) onward.set(from, to);
  // A section's own redirects are matched before these are asked, but a wildcard could loop through one.
  for (const { route } of routes) if (route.kind === 'redirect') onward.set(route.path, route.redirect);
  const published = documents.filter(({ status }) => status === 'published');
  for (const { path, formerPaths } of published) {
    for (const former of formerPaths) if (path) onward.set(former, path);
  }
  const ended = new Map(
    published
      .filter(hasEnded)
      .flatMap((document) => addressesOf(document).map((path) => [addressKey(path), document] as const)),
  );
  const byId = new Map(documents.map((document) => [document.id, document]));
  const findPage = pageFinder([...new Set(documents.map(({ kind }) => kind))]);

  /** Where a visitor who opens an address comes to rest. */
  function visit(href: string, hops = 0): string | null {
    if (!isSafeLink(href) || hops > MOST_HOPS) return null;
    const [path] = splitAddress(href);
    if (!path.startsWith('/') || isReserved(path) || match(path)) return href;
    const next = !ended.has(addressKey(path)) && onward.next(path);
    return next ? visit(carryOver(href, next), hops + 1) : null;
  }

  function link(href: string, linked: LinkedPages = {}): string | null {
    const [address] = splitAddress(href);
    const id = findPage(address, linked);
    if (!id) return visit(href);
    const page = byId.get(id);
    if (page && isPublic(page)) return atPresentAddress(href, page);
    // The owner has put a redirect in the place of a page that is gone.
    if (!page && onward.get(address)) return visit(href);
    // A release may answer the address with code, but no other page inherits the link.
    const answering = match(address)?.target;
    return answering && !answering.document ? href : null;
  }

  /** An advertisement may still lead to an ended campaign, so it must lead on somewhere. */
  function after(campaign: SiteDocument, hops = 0): string {
    const data = dataOf(campaign);
    const href = typeof data.endsAt === 'string' ? data.endsAt.trim() : '';
    const next = byId.get(findPage(splitAddress(href)[0], linkedPagesIn(data)) ?? '');
    if (next?.status === 'published' && hasEnded(next) && hops < MOST_HOPS)
      return carryOver(href, after(next, hops + 1));
    const english = englishPathOf(href);
    const destination = link(href, linkedPagesIn(data)) ?? (english && link(english) && href);
    return destination && /^(\/|https?:)/i.test(destination) ? destination : '/';
  }

  function redirectOf(path: string): string | undefined {
    const campaign = ended.get(addressKey(path));
    return campaign ? after(campaign).replace(/[^ -~]+/g, encodeURI) : onward.next(path);
  }

  return { routes, match, isPublic, redirectOf, link };
}
