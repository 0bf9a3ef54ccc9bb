import { createHmac } from 'node:crypto';
import { finished } from 'node:stream/promises';
import { MIMEType } from 'node:util';
import type { FastifyRequest } from 'fastify';

function inOrder(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * Begins a digest of what a request asks for. Call the result once the route has read all that it wants of the body.
 * It is made with the caller's key, which is not stored, so a password in the body cannot be guessed from it.
 */
export function beginFingerprint(request: FastifyRequest, key: string): () => Promise<string> {
  const { method, url, body, raw, headers } = request;
  const digest = createHmac('sha256', key).update(`${method} ${url}\n`);
  const type = headers['content-type'] ?? '';
  const boundary = /^multipart\/form-data;/i.test(type) && new MIMEType(type).params.get('boundary');
  if (!boundary) {
    digest.update(Buffer.isBuffer(body) ? body : JSON.stringify(body ?? null, inOrder));
    return () => Promise.resolve(digest.digest('hex'));
  }

  // A form is digested as its route reads it, and without its boundary, which is new each time that it is sent.
  let rest = '';
  raw.pause().on('data', (chunk: Buffer) => {
    const text = (rest + chunk.toString('latin1')).replaceAll(`--${boundary}`, '');
    const cut = Math.max(0, text.length - boundary.length - 1);
    digest.update(text.slice(0, cut), 'latin1');
    rest = text.slice(cut);
  });
  return async () => {
    if (!raw.readableEnded) await finished(raw.unpipe().resume());
    return digest.update(rest, 'latin1').digest('hex');
  };
}
