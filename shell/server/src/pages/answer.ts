import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

export type Encoding = 'br' | 'gzip' | 'identity';

/** A whole response, ready to be sent any number of times. */
export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  /** The compressed ones are there once the build, or a request, has made them. */
  bodies: { identity: Buffer; br?: Buffer; gzip?: Buffer };
  /** False for what must be made again next time: a failure, a stale copy, a reply to one visitor. */
  isCacheable: boolean;
}

// Without `no-transform`, Cloudflare rewrites the email addresses in a page, which then no longer hydrates.
const CHECKED_EACH_TIME = 'public, no-cache, no-transform';
export const NOT_STORED = 'no-store, no-transform';

const COMPRESSIBLE = /^text\/|json|xml/;
/** A page fits in a window of 128 KB, and comes out in one chunk. */
const BROTLI_OPTIONS = {
  chunkSize: 32 * 1024,
  params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 17 },
};

export function createAnswer(
  status: number,
  headers: Record<string, string>,
  content: string | Uint8Array,
): Answer {
  const identity = Buffer.from(content);
  const etag = `W/"${createHash('sha1').update(identity).digest('base64url')}"`;
  return {
    status,
    headers: {
      'cache-control': status === 200 ? CHECKED_EACH_TIME : NOT_STORED,
      vary: 'accept-encoding',
      etag,
      ...headers,
    },
    bodies: { identity },
    isCacheable: status === 200,
  };
}

const ENCODINGS: Encoding[] = ['br', 'gzip', 'identity'];

/** Browsers send few different headers, so a cached page need not pay for parsing one. */
const negotiated = new LRUCache<string, Encoding>({
  max: 100,
  memoMethod(header) {
    const accepted = new Negotiator({ headers: { 'accept-encoding': header } }).encodings(ENCODINGS);
    return ENCODINGS.find((encoding) => accepted.includes(encoding)) ?? 'identity';
  },
});

export const acceptedEncoding = (header = ''): Encoding => negotiated.memo(header);

/** An answer in one encoding, as it goes on the wire. */
interface Encoded {
  headers: string[];
  body: Buffer;
}

const encoded = new WeakMap<Answer, Partial<Record<Encoding, Encoded>>>();

function compress(content: Buffer, encoding: 'br' | 'gzip'): Promise<Buffer> {
  return encoding === 'br' ? promisify(brotliCompress)(content, BROTLI_OPTIONS) : promisify(gzip)(content);
}

/** Done when a client first accepts this encoding, and then kept for as long as the answer is. */
async function encode(answer: Answer, accepted: Encoding): Promise<Encoded> {
  const { headers, bodies } = answer;
  const isPlain = accepted === 'identity' || !COMPRESSIBLE.test(String(headers['content-type']));
  const body = isPlain ? bodies.identity : (bodies[accepted] ??= await compress(bodies.identity, accepted));
  const sent = {
    ...headers,
    'content-length': body.length,
    ...(!isPlain && { 'content-encoding': accepted }),
  };
  const made = { headers: Object.entries(sent).flat().map(String), body };
  encoded.set(answer, { ...encoded.get(answer), [accepted]: made });
  return made;
}

export function encodeFor({ headers }: IncomingMessage, answer: Answer): Encoded | Promise<Encoded> {
  const accepted = acceptedEncoding(headers['accept-encoding']);
  return encoded.get(answer)?.[accepted] ?? encode(answer, accepted);
}

/** Returns nothing to wait for, unless the answer must first be encoded. */
export function writeAnswer(response: ServerResponse, answer: Answer): void | Promise<void> {
  const { status } = answer;
  const asked = response.req.headers;
  if (status === 200 && asked['if-none-match']?.includes(String(answer.headers.etag))) {
    return void response.writeHead(304, answer.headers).end();
  }
  const write = ({ headers, body }: Encoded): void => void response.writeHead(status, headers).end(body);
  const ready = encodeFor(response.req, answer);
  return ready instanceof Promise ? ready.then(write) : write(ready);
}

export async function sendAnswer(reply: FastifyReply, answer: Answer): Promise<void> {
  await writeAnswer(reply.hijack().raw, answer);
}
