import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { lookup } from 'mrmime';
import type { Routes } from '../context';
import { createAnswer, sendAnswer, type Answer } from '../pages/answer';
import { FILE_HEADERS } from '../pages/headers';

function typeOf(path: string): string {
  const type = lookup(path) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

const NAME = /^\w[\w.-]*$/;
const NOT_FOUND = createAnswer(
  404,
  { ...FILE_HEADERS, 'content-type': 'text/plain' },
  'There is no such file.',
);

/** A built file with the compressed copies that lie beside it. */
async function readAsset(path: string): Promise<Answer | undefined> {
  const [content, br, gzip] = await Promise.all(
    ['', '.br', '.gz'].map((ending) => readFile(path + ending).catch(() => undefined)),
  );
  if (!content) return undefined;
  const headers = {
    ...FILE_HEADERS,
    'content-type': typeOf(path),
    'cache-control': 'public, max-age=31536000, immutable',
    // A picture or a page among a release's files runs no script, even when it is opened by itself.
    ...(!path.endsWith('.js') && { 'content-security-policy': "script-src 'none'" }),
  };
  const answer = createAnswer(200, headers, content);
  return { ...answer, bodies: { ...answer.bodies, br, gzip } };
}

/** Serves the browser's files of every stored release, live or not: an open tab still needs its own. */
export const assetRoutes: Routes = async (app, { appFolder, releases }) => {
  const cache = new LRUCache<string, Answer>({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: ({ bodies }) => bodies.identity.length * 2 + 1000,
  });

  async function send(
    reply: FastifyReply,
    names: string[],
    folderOf: () => Promise<string | undefined>,
  ): Promise<void> {
    const key = names.join('/');
    let answer = cache.get(key);
    if (!answer && names.every((name) => NAME.test(name))) {
      const folder = await folderOf();
      answer = folder ? await readAsset(join(folder, 'web', names.at(-1) ?? '')) : undefined;
      cache.set(key, answer);
    }
    await sendAnswer(reply, answer ?? NOT_FOUND);
  }

  app.get<{ Params: { file: string } }>('/assets/shell/:file', ({ params }, reply) =>
    send(reply, [params.file], async () => appFolder),
  );

  app.get<{ Params: { section: string; version: string; file: string } }>(
    '/assets/:section/:version/:file',
    ({ params: { section, version, file } }, reply) =>
      send(reply, [section, version, file], async () => (await releases.get(section, version))?.folder),
  );
};
