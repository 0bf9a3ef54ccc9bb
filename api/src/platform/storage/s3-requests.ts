import { setTimeout as pause } from 'node:timers/promises';
import { asError } from '@parkota/api-contract/rules/errors';
import { AwsV4Signer } from 'aws4fetch';
import type { S3Config } from '../config';
import { HttpError } from '../http/errors';

const ANSWER_TIMEOUT_MS = 10_000;
/** A store that takes an upload more slowly than this is taken to be dead. */
const SLOWEST_BYTES_PER_MS = 100;

/** S3 answers these in its ordinary work, and expects to be asked again. */
const PASSING = new Set([429, 500, 502, 503, 504]);
const WAITS_MS = [100, 300, 900, 2000];

export interface S3Request {
  method: 'GET' | 'PUT' | 'DELETE';
  url: string;
  headers?: Record<string, string>;
  body?: Blob;
}

export function unavailable(reason: string, cause?: unknown): HttpError {
  const detail = cause instanceof Error ? { cause: cause.cause ?? cause } : {};
  return new HttpError(
    503,
    `The file store ${reason}. Nothing was changed; please try again later.`,
    undefined,
    detail,
  );
}

async function sendOnce(
  { accessKeyId, secretAccessKey, region }: S3Config,
  { body, ...request }: S3Request,
): Promise<Response> {
  const { url, method, headers } = await new AwsV4Signer({
    accessKeyId,
    secretAccessKey,
    region,
    service: 's3',
    ...request,
  }).sign();
  // Only until the answer begins: a long video may then stream for as long as its viewer takes.
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), ANSWER_TIMEOUT_MS + (body?.size ?? 0) / SLOWEST_BYTES_PER_MS);
  return fetch(url, { method, headers, body, signal: stop.signal, redirect: 'error' }).finally(() =>
    clearTimeout(timer),
  );
}

/** Resolves to the store's last answer, whatever its status. */
export async function sendToS3(config: S3Config, request: S3Request): Promise<Response> {
  for (let tries = 0; ; tries++) {
    const wait = WAITS_MS[tries];
    try {
      const response = await sendOnce(config, request);
      if (!wait || !PASSING.has(response.status)) return response;
      await response.body?.cancel();
    } catch (error) {
      // A kept connection may have been closed just as it was used. A store that was silent is not waited for twice.
      if (tries > 0 || asError(error).name !== 'TypeError') throw unavailable('cannot be reached', error);
    }
    // Spread, so that those who were told to slow down do not all come back together.
    await pause((wait ?? 0) * (0.5 + Math.random() / 2));
  }
}
