import type { NewRedirect } from '@parkota/api-contract';
import { MOST_REDIRECTS } from '@parkota/api-contract/rules/documents';
import { isWildcard } from '@parkota/contract/release';
import { HttpError, invalid } from '../../platform/http/errors';
import type { SiteAddresses } from './site-addresses';

/** The new address shows no page. */
export class DeadEnd extends HttpError {
  constructor(problem: string) {
    super(400, problem, { to: problem });
  }
}

/** What is wrong with where a redirect leads. One that carries the rest of an address over has no one target. */
export function problemOf({ arrivalOf }: SiteAddresses, { from, to }: NewRedirect): string | undefined {
  return isWildcard(from) && isWildcard(to.replace(/[?#].*/s, '')) ? undefined : arrivalOf(to).problem;
}

function loops(site: SiteAddresses, { from, to }: NewRedirect): boolean {
  if (!isWildcard(from)) return site.redirects.loops(from);
  // An address below it that nothing else has.
  return (
    site.redirects.loops(from.replace(/\*$/, 'any%20address')) ||
    (site.redirects.loops(to) && !!problemOf(site, { from, to }))
  );
}

/**
 * Counts a tidy redirect as stored, or throws why it cannot be had. To store it, call this inside `changeSite`.
 * One that `isAhead` may lead to a page that is yet to be published.
 */
export function planRedirect(site: SiteAddresses, redirect: NewRedirect, isAhead = false): NewRedirect {
  const { from, to } = redirect;
  if (site.count >= MOST_REDIRECTS)
    throw new HttpError(400, `A site may have at most ${MOST_REDIRECTS.toLocaleString('en')} redirects.`);
  const taken = site.holderOf(from);
  if (taken) throw new HttpError(409, taken, { from: taken });
  site.redirects.set(from, to);
  try {
    if (loops(site, redirect)) throw invalid({ to: `${to} leads back to ${from}, in a loop.` });
    const problem = isAhead ? undefined : problemOf(site, redirect);
    if (problem) throw new DeadEnd(problem);
  } catch (error) {
    site.redirects.delete(from);
    throw error;
  }
  site.count++;
  return redirect;
}
