import { Readable } from 'node:stream';
import type { S3Config } from '../config';
import { refusalOf, sendToS3, unavailable, type S3Request } from './s3-requests';
import { upload } from './s3-upload';
import type { Storage } from './storage';

const PERMISSIONS = {
  GET: 's3:GetObject',
  PUT: 's3:PutObject',
  POST: 's3:PutObject',
  DELETE: 's3:DeleteObject',
};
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
    const answer = await response.text();
    const code = /<Code>(\w+)</.exec(answer)?.[1];
    if (response.status === 404 && permission !== PERMISSIONS.PUT && code !== 'NoSuchBucket')
      return undefined;
    if (code !== 'AccessDenied') throw refusalOf(answer, response);
    if (permission === PERMISSIONS.GET && (await canRead())) return undefined;
    throw unavailable(`answered AccessDenied: its key needs the permission ${permission}`);
  }

  /** Without s3:ListBucket, S3 denies a missing key just as it would a forbidden one. A key that is there tells them apart. */
  async function canRead(): Promise<boolean> {
    if (Date.now() - couldReadAt < TRUST_PROBE_MS) return true;
    const url = urlOf(PROBE_KEY);
    // A key that may only read can still find the probe of an earlier one.
    await upload(send, url, Readable.from([PROBE_KEY])).catch(() => {});
    const { ok, body } = await sendToS3(config, { method: 'GET', url });
    await body?.cancel();
    if (ok) couldReadAt = Date.now();
    return ok;
  }

  return {
    isShared: true,

    put: (key, content) => upload(send, urlOf(key), content),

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
