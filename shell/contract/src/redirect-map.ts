// Where redirects lead. The shell follows this, and the API checks new ones against it.
import { addressKey, shortLinkOf } from './claims';

const MOST_HOPS = 20;
const WILDCARD = /\/\*$/;

/** `/old/*` is `/old` and every address below it. */
export const isWildcard = (from: string): boolean => WILDCARD.test(from);

/** The same for all addresses that one page or redirect would answer. Another site's is left as it is. */
export function redirectKey(address: string): string {
  return address.startsWith('/')
    ? addressKey(shortLinkOf(address) ?? address.replace(/[?#].*/s, ''))
    : address;
}

/** It is asked only about addresses that have no page, so no redirect can hide one. */
export class RedirectMap {
  readonly #targets = new Map<string, string>();
  #deepestWildcard = -1;

  set(from: string, to: string): void {
    this.#targets.set(redirectKey(from), to);
    if (isWildcard(from)) this.#deepestWildcard = Math.max(this.#deepestWildcard, from.split('/').length - 2);
  }

  delete(from: string): void {
    this.#targets.delete(redirectKey(from));
  }

  /** As it was set. */
  get(from: string): string | undefined {
    return this.#targets.get(redirectKey(from));
  }

  /** The nearest wildcard's target. If its path ends in `/*` too, the rest of the address takes that place. */
  #byWildcard(address: string): string | undefined {
    if (!address.startsWith('/')) return undefined;
    const segments = address
      .replace(/[?#].*/s, '')
      .split('/')
      .filter(Boolean);
    for (let depth = Math.min(segments.length, this.#deepestWildcard); depth > 0; depth--) {
      const to = this.get(`/${segments.slice(0, depth).join('/')}/*`);
      if (!to) continue;
      // Browsers read a backslash as a slash, and two of those begin another site's address.
      const rest = segments.slice(depth).map((segment) => `/${segment.replaceAll('\\', '%5C')}`);
      return to.replace(/^([^?#]*)\/\*(?=[?#]|$)/, (_, start: string) => start + rest.join('') || '/');
    }
    return undefined;
  }

  /** Whether redirects alone would bring a visitor back to this address, or never let them arrive. */
  loops(address: string): boolean {
    const passed = new Set<string>();
    for (let at: string | undefined = address; at; at = this.get(at) ?? this.#byWildcard(at)) {
      if (passed.has(redirectKey(at))) return redirectKey(at) === redirectKey(address);
      if (passed.add(redirectKey(at)).size > MOST_HOPS) return true;
    }
    return false;
  }

  /** One step on. A wildcard does not answer where it would loop, as it can once its target has been hidden. */
  next(address: string): string | undefined {
    const exact = this.get(address);
    if (exact && !isWildcard(redirectKey(address))) return exact;
    const to = this.#byWildcard(address);
    return to && !this.loops(address) ? to : undefined;
  }
}
