import type { NewRedirect } from '@parkota/api-contract';
import { addressesOf, isSafeLink } from '@parkota/contract/documents';
import { addressKey, givesWay, isReserved } from '@parkota/contract/release';
import { createMatcher, patternsOf, type Matcher } from '@parkota/contract/shell';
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
  /** A link as it should be written today. Null if it leads to a page that is hidden or gone. */
  link(this: void, href: string): string | null;
}

function splitAddress(address: string): [path: string, search: string, hash: string] {
  const [, path = '', search = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(address) ?? [];
  return [path, search, hash];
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
  // Of two with one path, the later has it.
  const ranked = routes.toSorted((a, b) => Number(givesWay(b.route)) - Number(givesWay(a.route)));
  const match = createMatcher(
    ranked.flatMap((owned) => patternsOf(owned.route).map((path) => [path, owned])),
  );

  const onward = new Map(redirects.map(({ from, to }) => [addressKey(from), to]));
  const ended = new Set<string>();
  const published = documents.filter(({ status }) => status === 'published');
  for (const { path, formerPaths } of published) {
    for (const former of formerPaths) if (path) onward.set(addressKey(former), path);
  }
  for (const document of published.filter(hasEnded)) {
    const { endsAt } = dataOf(document);
    for (const key of addressesOf(document).map(addressKey)) {
      onward.set(key, typeof endsAt === 'string' && endsAt.trim() ? endsAt.trim() : '/');
      ended.add(key);
    }
  }

  function link(href: string, hops = 0): string | null {
    if (!isSafeLink(href) || hops > MOST_HOPS) return null;
    const [path] = splitAddress(href);
    if (!path.startsWith('/') || isReserved(path) || match(path)) return href;
    const next = onward.get(addressKey(path));
    return next ? link(carryOver(href, next), hops + 1) : null;
  }

  function redirectOf(path: string): string | undefined {
    const key = addressKey(path);
    if (!ended.has(key)) return onward.get(key);
    // An advertisement may still lead here, so it must lead on somewhere.
    const destination = link(path);
    return destination && /^(\/|https?:)/i.test(destination)
      ? destination.replace(/[^ -~]+/g, encodeURI)
      : '/';
  }

  return { routes, match, isPublic, redirectOf, link: (href) => link(href) };
}
