const BARE = /^\/(login|posts|bulletins|trending-topics)(?=[/?]|$)/;
const OWN = /^\/(api|files|backend)(?=[/?]|$)/;

/** Programs make some calls without `/api`. These answer as if they had it. */
export function isBarePath(url: string): boolean {
  return BARE.test(url);
}

/** Whether the shell hands an address to the API. */
export function isApiPath(url: string): boolean {
  return OWN.test(url) || BARE.test(url);
}

/** The header by which the API tells a shell that a write has changed no public page. */
export const PAGES_UNCHANGED = 'x-parkota-pages-unchanged';

/** The header by which a shell tells that a request came through a proxy that TRUST_PROXY does not name. */
export const UNTRUSTED_PROXY = 'x-parkota-untrusted-proxy';
