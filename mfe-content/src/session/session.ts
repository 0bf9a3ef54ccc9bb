// The one part of the admin that public pages load: it tells them whether to fetch the rest.
import type { Role } from '@parkota/api-contract';
import { useSyncExternalStore } from 'react';

const TOKEN_KEY = 'blog_jwt';
const CHANGE_EVENT = 'parkota-session';

export function readToken(): string | null {
  try {
    return localStorage.getItem(TOKEN_KEY);
  } catch {
    return null;
  }
}

export function storeToken(token: string | null): void {
  if (token) localStorage.setItem(TOKEN_KEY, token);
  else localStorage.removeItem(TOKEN_KEY);
  dispatchEvent(new Event(CHANGE_EVENT));
}

/** Other tabs are heard too, through `storage`. */
function subscribe(listener: () => void): () => void {
  const stop = new AbortController();
  for (const type of [CHANGE_EVENT, 'storage']) addEventListener(type, listener, { signal: stop.signal });
  return () => stop.abort();
}

/** Null without a login, and undefined until the page is hydrated: the server always renders for a visitor. */
export function useToken(): string | null | undefined {
  return useSyncExternalStore(subscribe, readToken, () => undefined);
}

/** Decides only what to draw; the API checks every call. A token that cannot be read is left to it too. */
export function payloadOf(token: string): { sub?: string; role?: Role; exp?: number } {
  try {
    return JSON.parse(atob((token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/')));
  } catch {
    return {};
  }
}

export function roleOf(token: string): Role {
  return payloadOf(token).role ?? 'owner';
}

/** Whether the reader is logged in as the owner or in one of `roles`. */
export function useIsAllowed(roles: readonly Role[]): boolean {
  const token = useToken();
  return Boolean(token) && ['owner', ...roles].includes(roleOf(token ?? ''));
}
