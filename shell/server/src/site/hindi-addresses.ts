import {
  addressKey,
  isItemAddress,
  MENU_ID,
  splitAddress,
  type LinkedPages,
} from '@parkota/contract/release';
import { englishPathOf, pathIn } from '@parkota/contract/shell';
import { dataOf, type OwnedRoute, type SiteDocument } from '../documents/document-routes';
import type { Addresses } from './addresses';

/** An edition's addresses, with those under `/hi`. */
export interface BilingualAddresses extends Addresses {
  /** The address of an English page's Hindi, if it has any. */
  hindiPathOf(this: void, path: string): string | undefined;
  /** As `link`, for a Hindi page: it stays in Hindi where its page has that. */
  hindiLink: Addresses['link'];
}

/**
 * Whatever has an address under `/hi` of its own keeps it. Any other such address is the Hindi of the page that the rest
 * of it names.
 */
export function withHindi(
  english: Addresses,
  documents: SiteDocument[],
  itemPaths: string[],
): BilingualAddresses {
  const writtenInHindi = new Set(documents.filter((one) => dataOf(one).lang === 'hi').map(({ id }) => id));
  const translated = new Set(documents.filter(({ translation }) => translation).map(({ id }) => id));
  const items = new Set(itemPaths.map(addressKey));

  function hasHindi({ route, document }: OwnedRoute, path: string): boolean {
    const isTranslated = document
      ? translated.has(document.id) && !writtenInHindi.has(document.id)
      : route.kind === 'page' &&
        route.translated &&
        (isItemAddress(route.path) ? items.has(addressKey(path)) : translated.has(MENU_ID));
    return Boolean(isTranslated) && !english.match(pathIn('hi', document?.path ?? path));
  }

  const match: Addresses['match'] = (path) => {
    const own = english.match(path);
    if (own && writtenInHindi.has(own.target.document?.id ?? ''))
      return { ...own, target: { ...own.target, isHindi: true } };
    if (own) return hasHindi(own.target, path) ? { ...own, target: { ...own.target, language: 'en' } } : own;
    const rest = englishPathOf(path) ?? '';
    const found = rest && english.match(rest);
    return found && hasHindi(found.target, rest)
      ? { ...found, target: { ...found.target, language: 'hi', isHindi: true } }
      : undefined;
  };

  function hindiPathOf(path: string): string | undefined {
    const hindi = pathIn('hi', path);
    return path.startsWith('/') && match(hindi)?.target.language === 'hi' ? hindi : undefined;
  }

  const inHindi = (href: string | null): string | null =>
    href && hindiPathOf(splitAddress(href)[0]) ? pathIn('hi', href) : href;

  function link(href: string, linked?: LinkedPages): string | null {
    const rest = englishPathOf(href);
    return english.link(href, linked) ?? (rest ? inHindi(english.link(rest)) : null);
  }

  return { ...english, match, link, hindiPathOf, hindiLink: (href, linked) => inHindi(link(href, linked)) };
}
