import { shortLinkOf } from '@parkota/contract/release';
import { englishPathOf } from '@parkota/contract/shell';
import { carryOver } from '../site/addresses';
import type { Edition } from '../site/edition';
import { createAnswer, type Answer } from './answer';

/** For an address that matches no page. */
export function redirectFrom(edition: Edition, url: string): Answer | undefined {
  const shortLink = shortLinkOf(url);
  const onward = edition.redirectOf(shortLink ?? url.replace(/\?.*/s, ''));
  const rest = shortLink ? url.slice(shortLink.length).replace('&', '?') : url;
  return onward
    ? createAnswer(301, { location: carryOver(rest, onward) }, '')
    : redirectFromHindi(edition, url);
}

/** A page without Hindi is never served as a copy. It may have Hindi tomorrow, so the redirect is not for good. */
function redirectFromHindi(edition: Edition, url: string): Answer | undefined {
  const path = englishPathOf(url.replace(/\?.*/s, ''));
  if (!path) return undefined;
  const moved = edition.match(path) ? undefined : edition.redirectOf(path);
  // A redirect to a /hi address that is gone may be to this very one.
  const onward = moved
    ? (edition.hindiLink(moved) ?? (!englishPathOf(moved) && moved))
    : edition.match(path) && path;
  return onward ? createAnswer(302, { location: carryOver(url, onward) }, '') : undefined;
}
