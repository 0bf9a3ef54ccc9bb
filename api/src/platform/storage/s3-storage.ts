import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { S3Config } from '../config';
import { sendToS3, unavailable, type S3Request } from './s3-requests';
import type { Storage } from './storage';

const PERMISSIONS = { GET: 's3:GetObject', PUT: 's3:PutObject', DELETE: 's3:DeleteObject' };
const PROBE_KEY = 'probe';
const TRUST_PROBE_MS = 60_000;

/** Any S3-compatible store, addressed by path: `endpoint/bucket/key`. The bucket can stay private. */
export function createS3Storage(config: S3Config): Storage {
  const { endpoint, bucket, folder = '' } = config;
  const urlOf = (key: string): string =>
    `${endpoint}/${`${bucket}/${folder}${key}`.split('/').map(encodeURIComponent).join('/')}`;
  let couldReadAt = 0;

  /** Resolves to undefined for a key that is not there. */
  async function send(
    request: S3Request,
    permission = PERMISSIONS[request.method],
  ): Promise<Response | undefined> {
    const response = await sendToS3(config, request);
    if (response.ok) return response;
    const code = /<Code>(\w+)</.exec(await response.text())?.[1];
    if (response.status === 404 && request.method !== 'PUT' && code !== 'NoSuchBucket') return undefined;
    if (code !== 'AccessDenied') throw unavailable(`answered ${code ?? response.status}`);
    if (permission === PERMISSIONS.GET && (await canRead())) return undefined;
    throw unavailable(`answered AccessDenied: its key needs the permission ${permission}`);
  }

  /** Without s3:ListBucket, S3 denies a missing key just as it would a forbidden one. A key that is there tells them apart. */
  async function canRead(): Promise<boolean> {
    if (Date.now() - couldReadAt < TRUST_PROBE_MS) return true;
    const url = urlOf(PROBE_KEY);
    await (await sendToS3(config, { method: 'PUT', url, body: new Blob([PROBE_KEY]) })).body?.cancel();
    const { ok, body } = await sendToS3(config, { method: 'GET', url });
    await body?.cancel();
    if (ok) couldReadAt = Date.now();
    return ok;
  }

  return {
    // S3 must be told the length first, so the content goes through a file. An object appears whole or not at all.
    async put(key, content) {
      const scratch = await mkdtemp(join(tmpdir(), 'parkota-put-'));
      try {
        await pipeline(content, createWriteStream(join(scratch, 'content')));
        const body = await openAsBlob(join(scratch, 'content'));
        await (await send({ method: 'PUT', url: urlOf(key), body }))?.body?.cancel();
      } finally {
        await rm(scratch, { recursive: true });
      }
    },

    async get(key, range) {
      const headers = range && { range: `bytes=${range.start}-${range.end}` };
      const response = await send({ method: 'GET', url: urlOf(key), headers });
      return response && Readable.from(response.body ?? [], { objectMode: false });
    },

    async remove(key) {
      await (await send({ method: 'DELETE', url: urlOf(key) }))?.body?.cancel();
    },

    async list(prefix) {
      const url = `${endpoint}/${bucket}?list-type=2&delimiter=%2F&prefix=${encodeURIComponent(folder + prefix)}`;
      const answer = await (await send({ method: 'GET', url }, 's3:ListBucket'))?.text();
      return Array.from(answer?.matchAll(/<Key>(?:[^<]*\/)?([^</]+)<\/Key>/g) ?? [], ([, name = '']) => name);
    },
  };
}
