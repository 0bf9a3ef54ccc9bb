// Against a stand-in that answers as Amazon's documentation says, since no store that runs here fails on demand.
// tests/replicas uses a real one.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, jest, test } from '@jest/globals';
import { createS3Storage } from './s3-storage';

const objects = new Map<string, Buffer>();
let parts: Buffer[] | undefined;
let [faults, denied, storage] = [[], [], undefined];

function answerInParts({ method, url }, body, response) {
  if (url.endsWith('?uploads')) parts = [];
  else if (method === 'PUT') response.setHeader('etag', `"${parts.push(body) - 1}"`);
  else if (method === 'DELETE') parts = undefined;
  else {
    const named = [...String(body).matchAll(/<ETag>"(\d+)"/g)].map(([, at]) => parts[at]);
    objects.set(url.split('?')[0], Buffer.concat(named));
    return response.end('<CompleteMultipartUploadResult/>');
  }
  return response.end('<UploadId>7</UploadId>');
}

async function answer(request, response) {
  const { method, url } = request;
  const body = await buffer(request);
  const refuse = (status, code) => response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
  const fault = faults.shift();
  if (fault === 'hang up') return request.socket.destroy();
  if (fault?.call) return fault(response);
  if (fault) return refuse(fault, 'SlowDown');
  // Its key never has s3:ListBucket.
  if (denied.includes(method) || (method === 'GET' && !objects.has(url))) return refuse(403, 'AccessDenied');
  // Its bucket has Object Lock.
  if (method === 'PUT' && request.headers['content-md5'] !== createHash('md5').update(body).digest('base64'))
    return refuse(400, 'InvalidRequest');
  if (url.includes('?upload')) return answerInParts(request, body, response);
  if (method === 'PUT') objects.set(url, body);
  return response.end(method === 'GET' ? objects.get(url) : '');
}
const server = createServer((request, response) => void answer(request, response));
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => server.close().closeAllConnections());

beforeEach(() => {
  [faults, denied] = [[], []];
  const endpoint = `http://127.0.0.1:${Object(server.address()).port}`;
  storage = createS3Storage({
    endpoint,
    bucket: 'site',
    region: 'us-east-1',
    accessKeyId: 'a',
    secretAccessKey: 'b',
  });
});

test('asks again, with the whole content, when the store is busy for a moment', async () => {
  faults = [503, 429];
  await storage.put('a', Readable.from(['all of it']));
  faults = ['hang up', 500];
  expect(await text(await storage.get('a'))).toBe('all of it');
});

test('gives up on a store that stays busy, and says what it answered', async () => {
  faults = Array(9).fill(503);
  await expect(storage.get('a')).rejects.toMatchObject({
    statusCode: 503,
    message: expect.stringContaining('SlowDown'),
  });
  expect(faults).toHaveLength(4);
});

test('tells a missing key from a missing permission, though both are a 403', async () => {
  denied = ['GET'];
  await expect(storage.get('absent')).rejects.toThrow('s3:GetObject');
  denied = ['PUT'];
  await expect(storage.put('b', Readable.from(['b']))).rejects.toThrow('s3:PutObject');
  denied = [];
  expect(await storage.get('absent')).toBeUndefined();
  await expect(storage.list('')).rejects.toThrow('s3:ListBucket');
});

const MIB = 1024 * 1024;

test.each([0, 8 * MIB, 17 * MIB])('stores %d bytes in a bucket with Object Lock', async (size) => {
  const content = randomBytes(size);
  await storage.put('big', Readable.from([content.subarray(0, 1000), content.subarray(1000)]));
  expect(content.equals(await buffer(await storage.get('big')))).toBe(true);
});

test('leaves no object and no parts when the store fails to join them, though it answers 200', async () => {
  const failure = '<Error><Code>InternalError</Code><Message>Try again.</Message></Error>';
  faults = [undefined, undefined, undefined, (response) => response.end(failure)];
  await expect(storage.put('lost', Readable.from([Buffer.alloc(9 * MIB)]))).rejects.toThrow(
    'InternalError (Try again)',
  );
  expect([objects.has('/site/lost'), parts]).toEqual([false, undefined]);
});

test.each([
  [301, { 'x-amz-bucket-region': 'ap-south-1' }, '<Code>PermanentRedirect</Code>'],
  [400, {}, '<Code>AuthorizationHeaderMalformed</Code><Region>ap-south-1</Region>'],
])("names the bucket's region when the settings have another (%d)", async (status, headers, body) => {
  faults = [(response) => response.writeHead(status, headers).end(`<Error>${body}</Error>`)];
  await expect(storage.put('a', Readable.from(['a']))).rejects.toThrow(/region ap-south-1.*S3_REGION/);
});

test('signs for Mumbai when only the endpoint names it', async () => {
  const fetching = jest.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response(''));
  const keys = { accessKeyId: 'a', secretAccessKey: 'b' };
  await createS3Storage({ endpoint: 'https://s3.ap-south-1.amazonaws.com', bucket: 'site', ...keys }).remove(
    'a',
  );
  const [[, { headers }]] = fetching.mock.calls;
  fetching.mockRestore();
  expect(new Headers(headers).get('authorization')).toContain('/ap-south-1/s3/');
});
