// Against a stand-in that answers as Amazon's documentation says, since no store that runs here fails on demand.
// tests/replicas uses a real one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, test } from '@jest/globals';
import { createS3Storage } from './s3-storage';

const objects = new Map<string, string>();
let [faults, denied, storage] = [[], [], undefined];

async function answer(request, response) {
  const { method, url } = request;
  const body = await text(request);
  const refuse = (status, code) => response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
  const fault = faults.shift();
  if (fault === 'hang up') return request.socket.destroy();
  if (fault) return refuse(fault, 'SlowDown');
  // Its key never has s3:ListBucket.
  if (denied.includes(method) || (method === 'GET' && !objects.has(url))) return refuse(403, 'AccessDenied');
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
