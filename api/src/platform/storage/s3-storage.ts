import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { AwsV4Signer } from 'aws4fetch';
import type { S3Config } from '../config';
import { HttpError } from '../http/errors';
import type { Storage } from './storage';

const ANSWER_TIMEOUT_MS = 10_000;
/** A store that takes an upload more slowly than this is taken to be dead. */
const SLOWEST_BYTES_PER_MS = 100;

function unavailable(reason: string, cause?: unknown): HttpError {
  const detail = cause instanceof Error ? { cause: cause.cause ?? cause } : {};
  return new HttpError(
    503,
    `The file store ${reason}. Nothing was changed; please try again later.`,
    undefined,
    detail,
  );
}

/** Any S3-compatible store, addressed by path: `endpoint/bucket/key`. The bucket can stay private. */
export function createS3Storage({ endpoint, bucket, ...credentials }: S3Config): Storage {
  async function send(
    method: string,
    key: string,
    headers: Record<string, string> = {},
    body?: Blob,
  ): Promise<Response> {
    const url = `${endpoint}/${[bucket, ...key.split('/')].map(encodeURIComponent).join('/')}`;
    const signed = await new AwsV4Signer({ ...credentials, service: 's3', method, url, headers }).sign();
    // Only until the answer begins: a long video may then stream for as long as its viewer takes.
    const stop = new AbortController();
    const timer = setTimeout(
      () => stop.abort(),
      ANSWER_TIMEOUT_MS + (body?.size ?? 0) / SLOWEST_BYTES_PER_MS,
    );
    const response = await fetch(signed.url, {
      method,
      headers: signed.headers,
      body,
      signal: stop.signal,
      redirect: 'error',
    })
      .catch((error: unknown) => Promise.reject(unavailable('cannot be reached', error)))
      .finally(() => clearTimeout(timer));
    if (response.ok) return response;
    const code = /<Code>(\w+)</.exec(await response.text())?.[1];
    if (response.status === 404 && method !== 'PUT' && code !== 'NoSuchBucket') return response;
    throw unavailable(`answered ${code ?? response.status}`);
  }

  return {
    // S3 must be told the length first, so the content goes through a file. An object appears whole or not at all.
    async put(key, content) {
      const folder = await mkdtemp(join(tmpdir(), 'parkota-put-'));
      try {
        await pipeline(content, createWriteStream(join(folder, 'content')));
        await (await send('PUT', key, {}, await openAsBlob(join(folder, 'content')))).body?.cancel();
      } finally {
        await rm(folder, { recursive: true });
      }
    },

    async get(key, range) {
      const { ok, body } = await send('GET', key, range && { range: `bytes=${range.start}-${range.end}` });
      return ok ? Readable.from(body ?? [], { objectMode: false }) : undefined;
    },

    async remove(key) {
      await send('DELETE', key);
    },
  };
}
