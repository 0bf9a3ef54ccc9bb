import type { NewRedirect } from '@parkota/api-contract';
import { MOST_REDIRECTS } from '@parkota/api-contract/rules/documents';
import { AddressBook, addressKey } from '@parkota/contract/release';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { listLive } from '../documents/live-kinds';
import { listDocuments } from '../documents/read-documents';
import { listRedirects } from './list-redirects';

const IS_WEB_ADDRESS = /^https?:\/\//i;

function parseAddress(typed: string, siteUrl: string): URL | undefined {
  const address = IS_WEB_ADDRESS.test(typed) || /^\/(?![/\\])/.test(typed) ? URL.parse(typed, siteUrl) : null;
  return address && !address.pathname.startsWith('//') ? address : undefined;
}

/** As they are stored: escaped, and without the site's own origin. An old address may come with any. */
function tidy(given: NewRedirect, siteUrl: string): NewRedirect {
  const [from, to] = [parseAddress(given.from, siteUrl), parseAddress(given.to, siteUrl)];
  if (!from) throw invalid({ from: 'The old address must begin with /, such as /old-page' });
  if (from.search || from.hash || from.pathname.includes('/:'))
    throw invalid({ from: 'The old address must be a plain path, without ? or #' });
  if (!to) throw invalid({ to: 'The new address must begin with / or https://' });
  const isOwn = to.origin === new URL(siteUrl).origin;
  return {
    from: from.pathname.replace(/(.)\/$/, '$1'),
    to: isOwn ? to.pathname + to.search + to.hash : to.href,
  };
}

const keyOf = (address: string): string =>
  address.startsWith('/') ? addressKey(address.replace(/[?#].*/, '')) : address;

/**
 * Gives a function that tidies a new redirect, or throws why it cannot be had. It counts those that it has passed as
 * stored, so one reading serves a whole list. Use it inside `changeSite`.
 */
export async function planRedirects(db: Db, siteUrl: string): Promise<(given: NewRedirect) => NewRedirect> {
  const documents = await listDocuments(db);
  const redirects = await listRedirects(db);
  const manifests = (await listLive(db)).map(({ manifest }) => manifest);
  const book = new AddressBook({ manifests, documents, redirects });
  const onward = new Map(redirects.map(({ from, to }) => [keyOf(from), keyOf(to)]));
  for (const { id, formerPaths } of documents) {
    for (const former of formerPaths) book.add(former, `the page "${id}" has moved from`);
  }
  const teamRedirects = new Map(
    manifests.flatMap(({ routes }) =>
      routes.flatMap((route) =>
        route.kind === 'redirect' ? [[keyOf(route.path), keyOf(route.redirect)] as const] : [],
      ),
    ),
  );

  function leadsBack({ from, to }: NewRedirect): boolean {
    const passed = new Set([keyOf(from)]);
    for (let key: string | undefined = keyOf(to); key; key = onward.get(key) ?? teamRedirects.get(key)) {
      if (passed.has(key)) return true;
      passed.add(key);
    }
    return false;
  }

  return (given) => {
    if (onward.size >= MOST_REDIRECTS)
      throw new HttpError(400, `A site may have at most ${MOST_REDIRECTS.toLocaleString('en')} redirects.`);
    const redirect = tidy(given, siteUrl);
    const taken = book.faultOf(redirect.from);
    if (taken) throw new HttpError(409, taken, { from: taken });
    if (leadsBack(redirect))
      throw invalid({ to: `${redirect.to} leads back to ${redirect.from}, in a loop.` });
    book.add(redirect.from, 'a redirect leads from');
    onward.set(keyOf(redirect.from), keyOf(redirect.to));
    return redirect;
  };
}
