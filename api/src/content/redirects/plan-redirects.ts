import type { NewRedirect } from '@parkota/api-contract';
import { MOST_REDIRECTS } from '@parkota/api-contract/rules/documents';
import { AddressBook, addressKey, isItemAddress, shortLinkOf } from '@parkota/contract/release';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { listLive } from '../documents/live-kinds';
import { listDocuments } from '../documents/read-documents';
import { isPublic } from '../publishing/visibility';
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
  const shortLink = shortLinkOf(from.pathname + from.search);
  if ((from.search && !shortLink) || from.hash || from.pathname.includes('/:'))
    throw invalid({ from: 'The old address must be a plain path, without ? or #' });
  if (!to) throw invalid({ to: 'The new address must begin with / or https://' });
  const isOwn = to.origin === new URL(siteUrl).origin;
  return {
    from: shortLink ?? from.pathname.replace(/(.)\/$/, '$1'),
    to: isOwn ? to.pathname + to.search + to.hash : to.href,
  };
}

const keyOf = (address: string): string =>
  address.startsWith('/') ? addressKey(shortLinkOf(address) ?? address.replace(/[?#].*/, '')) : address;

export interface RedirectPlan {
  isTaken(this: void, path: string): boolean;
  /** Whether this very redirect is there already. */
  has(given: NewRedirect): boolean;
  /** Tidies a new redirect and counts it as stored, or throws why it cannot be had. */
  add(given: NewRedirect): NewRedirect;
}

/** Under /blog, /bulletin and /events, only the addresses of what is published are taken. */
async function listItemAddresses(db: Db): Promise<Set<string>> {
  const posts = await db.selectFrom('posts').select(['id', 'slug']).where(isPublic).execute();
  const bulletins = await db.selectFrom('bulletins').select('id').where(isPublic).execute();
  const events = await db
    .selectFrom('listItems')
    .select('id')
    .where('list', '=', 'events')
    .where('deletedAt', 'is', null)
    .execute();
  return new Set([
    ...events.map(({ id }) => `/events/${id}`),
    ...posts.flatMap(({ id, slug }) => [`/blog/${id}`, `/blog/${slug}`]),
    ...bulletins.map(({ id }) => `/bulletin/${id}`),
  ]);
}

/** One reading serves a whole list. To store what it passes, use it inside `changeSite`. */
export async function planRedirects(db: Db, siteUrl: string): Promise<RedirectPlan> {
  const documents = await listDocuments(db);
  const redirects = await listRedirects(db);
  const manifests = (await listLive(db)).map(({ manifest }) => manifest);
  const items = await listItemAddresses(db);
  const book = new AddressBook({
    manifests: manifests.map(({ section, routes }) => ({
      section,
      routes: routes.filter(({ path }) => !(path.includes('/:') && isItemAddress(path))),
    })),
    documents,
    redirects,
  });
  const faultOf = (path: string): string | undefined =>
    items.has(addressKey(path))
      ? `${path} is taken: a post, a bulletin or an event has it.`
      : book.faultOf(path);
  const stored = new Map(redirects.map(({ from, to }) => [keyOf(from), to]));
  for (const { id, formerPaths } of documents) {
    for (const former of formerPaths) book.add(former, `the page "${id}" has moved from`);
  }
  const teamRedirects = new Map(
    manifests.flatMap(({ routes }) =>
      routes.flatMap((route) =>
        route.kind === 'redirect' ? [[keyOf(route.path), route.redirect] as const] : [],
      ),
    ),
  );

  function leadsBack({ from, to }: NewRedirect): boolean {
    const passed = new Set([keyOf(from)]);
    for (
      let next: string | undefined = to;
      next;
      next = stored.get(keyOf(next)) ?? teamRedirects.get(keyOf(next))
    ) {
      if (passed.has(keyOf(next))) return true;
      passed.add(keyOf(next));
    }
    return false;
  }

  function add(given: NewRedirect): NewRedirect {
    if (stored.size >= MOST_REDIRECTS)
      throw new HttpError(400, `A site may have at most ${MOST_REDIRECTS.toLocaleString('en')} redirects.`);
    const redirect = tidy(given, siteUrl);
    const taken = faultOf(redirect.from);
    if (taken) throw new HttpError(409, taken, { from: taken });
    if (leadsBack(redirect))
      throw invalid({ to: `${redirect.to} leads back to ${redirect.from}, in a loop.` });
    book.add(redirect.from, 'a redirect leads from');
    stored.set(keyOf(redirect.from), redirect.to);
    return redirect;
  }

  return {
    add,
    isTaken: (path) => faultOf(path) !== undefined,
    has(given) {
      const { from, to } = tidy(given, siteUrl);
      return stored.get(keyOf(from)) === to;
    },
  };
}
