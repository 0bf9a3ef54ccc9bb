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
  method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  url: string;
  headers?: Record<string, string>;
  body?: Buffer<ArrayBuffer>;
  /** How long the store may take to begin its answer, once it has the body. */
  timeoutMs?: number;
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

/** Names the cause that is in the store's answer, and the setting that mends a wrong region. */
export function refusalOf(answer: string, response?: Response): HttpError {
  const field = (name: string): string | undefined => new RegExp(`<${name}>([^<]{1,300})<`).exec(answer)?.[1];
  const code = field('Code') ?? response?.status;
  const region = field('Region') ?? response?.headers.get('x-amz-bucket-region');
  const isRedirect = response && response.status >= 300 && response.status < 400;
  if (isRedirect || (region && code === 'AuthorizationHeaderMalformed')) {
    const place = region ? `in the region ${region}` : 'at another address';
    return unavailable(`answered ${code}: the bucket is ${place}, so correct S3_ENDPOINT and S3_REGION`);
  }
  const message = field('Message')?.replace(/\.$/, '');
  return unavailable(`answered ${code ?? 'nothing'}${message ? ` (${message})` : ''}`);
}

/** Without a region, the signer reads it from the endpoint's name. */
async function sendOnce(
  { accessKeyId, secretAccessKey, region }: S3Config,
  { body, timeoutMs = ANSWER_TIMEOUT_MS, ...request }: S3Request,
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
  const timer = setTimeout(() => stop.abort(), timeoutMs + (body?.length ?? 0) / SLOWEST_BYTES_PER_MS);
  return fetch(url, { method, headers, body, signal: stop.signal, redirect: 'manual' }).finally(() =>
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
