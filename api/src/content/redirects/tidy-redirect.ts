import type { NewRedirect } from '@parkota/api-contract';
import { isWildcard, shortLinkOf } from '@parkota/contract/release';
import { invalid } from '../../platform/http/errors';

const IS_WEB_ADDRESS = /^https?:\/\//i;

function parseAddress(typed: string, siteUrl: string): URL | undefined {
  const address = IS_WEB_ADDRESS.test(typed) || /^\/(?![/\\])/.test(typed) ? URL.parse(typed, siteUrl) : null;
  return address && !address.pathname.startsWith('//') ? address : undefined;
}

const hostOf = ({ host }: URL): string => host.replace(/^www\./, '');

function tidyFrom({ pathname, search, hash }: URL): string {
  const shortLink = shortLinkOf(pathname + search);
  if ((search && !shortLink) || hash || pathname.includes('/:'))
    throw invalid({ from: 'The old address must be a plain path, without ? or #' });
  const path = pathname.replace(/(.)\/$/, '$1');
  if (path === '/*')
    throw invalid({ from: 'This would catch every mistyped address. Name a folder, such as /old/*' });
  if (path.replace(/\/\*$/, '').includes('*'))
    throw invalid({ from: 'A * can only stand last, after a slash, such as /old/*' });
  return shortLink ?? path;
}

/** As it is stored: escaped, and without the origin of this site or of the old address. */
export function tidyRedirect(given: NewRedirect, siteUrl: string): NewRedirect {
  const [from, to] = [parseAddress(given.from, siteUrl), parseAddress(given.to, siteUrl)];
  if (!from) throw invalid({ from: 'The old address must begin with /, such as /old-page' });
  const path = tidyFrom(from);
  if (!to) throw invalid({ to: 'The new address must begin with / or https://' });
  if (isWildcard(to.pathname) && !isWildcard(path))
    throw invalid({ to: 'The new address can end in /* only if the old one does' });
  const isOwn = [new URL(siteUrl), from].map(hostOf).includes(hostOf(to));
  return { from: path, to: isOwn ? to.pathname + to.search + to.hash : to.href };
}
