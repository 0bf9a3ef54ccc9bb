// S3 must be told a length first, so content is sent in parts that fit in memory. An object appears whole or not at all.
import { createHash } from 'node:crypto';
import { refusalOf, unavailable, type S3Request } from './s3-requests';

const PART_BYTES = 8 * 1024 * 1024;
/** S3's own limit. */
const MOST_PARTS = 10_000;
const JOINING_TIMEOUT_MS = 15 * 60_000;

type Send = (request: S3Request) => Promise<Response | undefined>;
type Part = Buffer<ArrayBuffer>;

/** Only the last part is shorter than the rest, and it may be empty. */
async function* partsOf(content: AsyncIterable<Uint8Array | string>): AsyncGenerator<Part> {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of content) {
    let rest = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    while (size + rest.length >= PART_BYTES) {
      const part = Buffer.concat([...held, rest], PART_BYTES);
      [rest, held, size] = [rest.subarray(PART_BYTES - size), [], 0];
      yield part;
    }
    held.push(rest);
    size += rest.length;
  }
  yield Buffer.concat(held);
}

/** A bucket with Object Lock takes nothing without its checksum. Resolves to the ETag. */
async function put(send: Send, url: string, body: Part): Promise<string> {
  const headers = { 'content-md5': createHash('md5').update(body).digest('base64') };
  const response = await send({ method: 'PUT', url, headers, body });
  await response?.body?.cancel();
  return response?.headers.get('etag') ?? '';
}

/** Resolves to the address of the upload in parts. */
async function beginParts(send: Send, url: string): Promise<string> {
  const answer = await (await send({ method: 'POST', url: `${url}?uploads` }))?.text();
  const id = /<UploadId>([^<]+)</.exec(answer ?? '')?.[1];
  if (!id) throw unavailable('does not take uploads in parts');
  return `${url}?uploadId=${encodeURIComponent(id)}`;
}

async function joinParts(send: Send, url: string, tags: string[]): Promise<void> {
  const parts = tags.map((tag, at) => `<Part><PartNumber>${at + 1}</PartNumber><ETag>${tag}</ETag></Part>`);
  const body = Buffer.from(`<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`);
  const response = await send({ method: 'POST', url, body, timeoutMs: JOINING_TIMEOUT_MS });
  const answer = (await response?.text()) ?? '';
  // S3 answers 200 before it joins the parts, so a failure shows only in the body.
  if (!answer.includes('<CompleteMultipartUploadResult')) throw refusalOf(answer);
}

export async function upload(
  send: Send,
  url: string,
  content: AsyncIterable<Uint8Array | string>,
): Promise<void> {
  let partsUrl: string | undefined;
  const tags: string[] = [];
  try {
    for await (const part of partsOf(content)) {
      if (!partsUrl && part.length < PART_BYTES) await put(send, url, part);
      else if (part.length > 0) {
        if (tags.length === MOST_PARTS) throw unavailable('takes no file of more than 83 GB');
        partsUrl ??= await beginParts(send, url);
        tags.push(await put(send, `${partsUrl}&partNumber=${tags.length + 1}`, part));
      }
    }
    if (partsUrl) await joinParts(send, partsUrl, tags);
  } catch (error) {
    // Parts that are left behind are paid for.
    if (partsUrl) await send({ method: 'DELETE', url: partsUrl }).catch(() => {});
    throw error;
  }
}
