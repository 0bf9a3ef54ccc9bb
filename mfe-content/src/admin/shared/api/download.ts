import type { Given, Route } from '@parkota/api-contract/calls';
import { ApiError, readAnswer } from '@parkota/api-contract/client';
import { send, type Parts } from './send';

/** Hands a file to the browser's downloads. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function cutOff(): never {
  throw new ApiError(0, 'The download was cut off, and nothing was saved. Please try again.');
}

/** Saves a private file under the name that the API gives it. A link could not carry the login. */
export function download<Name extends Route>(route: Name, ...given: Given<Name, unknown>): Promise<void>;
export async function download(route: Route, parts?: Parts): Promise<void> {
  const response = await send(route, parts).catch(cutOff);
  if (!response.ok) return readAnswer(response);
  const disposition = response.headers.get('content-disposition') ?? '';
  const encoded = /filename\*=UTF-8''(.+)/.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="(.+)"/.exec(disposition)?.[1];
  return saveFile(await response.blob().catch(cutOff), name ?? 'download');
}
