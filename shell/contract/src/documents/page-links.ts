// A link is typed as an address, and stored with the id of the page that was there. So it follows that page.
import { addressKey } from '../claims';
import { isData, type Data } from './field-schema';
import type { Kind } from './kind';
import { documentId } from './place';

/** Pages' ids, by the addresses that links were written with. */
export type LinkedPages = Record<string, string>;

/** Where a stored document keeps its `LinkedPages`, beside its fields. */
export const LINKED_PAGES = '$links';

export function linkedPagesIn(data: Data): LinkedPages {
  const linked = data[LINKED_PAGES];
  const entries = Object.entries(isData(linked) ? linked : {});
  return Object.fromEntries(entries.map(([address, id]) => [address, String(id)]));
}

export function splitAddress(address: string): [path: string, search: string, hash: string] {
  const [, path = '', search = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(address) ?? [];
  return [path, search, hash];
}

/**
 * Gives a function that names the page which an address means. One that was stored without an id, as in a release's
 * own words, means the page that started there.
 */
export function pageFinder(kinds: Kind[]): (address: string, linked: LinkedPages) => string | undefined {
  const started = new Map(
    kinds.flatMap(({ name, documents }) =>
      documents.flatMap(({ slug, path, aliases = [] }) =>
        (path ? [path, ...aliases] : []).map((one) => [addressKey(one), documentId(name, slug)] as const),
      ),
    ),
  );
  return (address, linked) => {
    if (Object.hasOwn(linked, address)) return linked[address];
    return address.startsWith('/') ? started.get(addressKey(address)) : undefined;
  };
}

/** `href` as it is written today: unchanged while its page still has that address. */
export function atPresentAddress(href: string, page: { path: string | null; aliases: string[] }): string {
  const [address, search, hash] = splitAddress(href);
  const key = addressKey(address.replace(/^https?:\/\/[^/]*/i, ''));
  if (!page.path || [page.path, ...page.aliases].some((own) => addressKey(own) === key)) return href;
  return page.path + search + hash;
}
