import type { Route } from '@parkota/api-contract/calls';
import { ApiError } from '@parkota/api-contract/client';
import { readToken } from '../../../session/session';
import { expireLogin } from '../login/expiry';
import { keyFor } from './idempotency-key';

export interface SendOptions {
  /** Called with the share of the body that has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
  /** A write's Idempotency-Key, where the caller keeps track of it. */
  key?: string;
}

export interface Parts extends SendOptions {
  params?: Record<string, unknown>;
  query?: Record<string, string | number | boolean | string[] | undefined>;
  body?: unknown;
}

function addressOf(path: string, { params = {}, query = {} }: Parts): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const each of [value ?? []].flat()) search.append(name, String(each));
  }
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(params[name])));
  return `${filled}?${search}`.replace(/\?$/, '');
}

/** With XMLHttpRequest, because `fetch` cannot tell how much of a file it has sent. */
function transfer(method: string, address: string, headers: Headers, parts: Parts): Promise<Response> {
  const { body, signal, onProgress } = parts;
  const isRaw = body === undefined || body instanceof FormData;
  if (!isRaw) headers.set('content-type', 'application/json');
  const content = isRaw ? body : JSON.stringify(body);
  if (!onProgress) return fetch(address, { method, headers, signal, body: content });

  const request = new XMLHttpRequest();
  request.open(method, address);
  for (const [name, value] of headers) request.setRequestHeader(name, value);
  request.upload.addEventListener('progress', ({ loaded, total }) => total > 0 && onProgress(loaded / total));
  signal?.addEventListener('abort', () => request.abort());
  onProgress(0);
  return new Promise((resolve, reject) => {
    request.addEventListener('loadend', () => {
      const { status, responseText } = request;
      return status === 0
        ? reject(new Error('No answer'))
        : resolve(new Response(responseText || null, { status }));
    });
    request.send(content);
  });
}

/** Sends with the token of whoever is logged in. An expired login is dropped, which leads to the login page. */
export async function send(route: Route, parts: Parts = {}): Promise<Response> {
  const token = readToken();
  if (!token) throw new ApiError(401, 'No authentication token');
  const [method = '', path = ''] = route.split(' ');
  const headers = new Headers({ authorization: `Bearer ${token}` });
  const address = addressOf(path, parts);
  const write = method === 'GET' || parts.key ? undefined : keyFor(`${method} ${address}`, parts.body);
  const key = parts.key ?? write?.key;
  if (key) headers.set('idempotency-key', key);
  const response = await transfer(method, address, headers, parts).catch(() => {
    throw new ApiError(0, 'Network error. Please try again.');
  });
  if (response.status === 401 && readToken() === token) expireLogin(token);
  // A proxy's error or an expired login says nothing of what became of an earlier try.
  if (response.status < 500 && response.status !== 401) write?.forget();
  return response;
}
