// What every call to Meta's Graph API has in common.
import { createHmac } from 'node:crypto';
import type { ApiConfig } from './config';

const GRAPH_VERSION = 'v26.0';

export function graphUrl({ metaGraphOrigin = 'https://graph.facebook.com' }: ApiConfig, path: string): URL {
  return new URL(`/${GRAPH_VERSION}/${path}`, metaGraphOrigin);
}

/** Of a call's body it is Meta's signature, and of a token our `appsecret_proof`. */
export const signForMeta = (appSecret: string | null, bytes: Buffer | string): string =>
  createHmac('sha256', appSecret ?? '')
    .update(bytes)
    .digest('hex');
