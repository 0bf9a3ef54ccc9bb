import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { lookup } from 'mrmime';
import type { Routes } from '../context';
import { fetchFromSite } from '../dev/other-site';
import { createAnswer, sendAnswer, type Answer } from '../pages/answer';
import { FILE_HEADERS } from '../pages/headers';
import { readReleaseState } from '../preview/release-state';
import { servingWorkers } from '../site/edition';

function typeOf(path: string): string {
  const type = lookup(path) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

function headersOf(path: string): Record<string, string> {
  return {
    ...FILE_HEADERS,
    'content-type': typeOf(path),
    'cache-control': 'public, max-age=31536000, immutable',
    // A picture or a page among a release's files runs no script, even when it is opened by itself.
    ...(!path.endsWith('.js') && { 'content-security-policy': "script-src 'none'" }),
  };
}

const NAME = /^\w[\w.-]*$/;
const NOT_FOUND = createAnswer(
  404,
  { ...FILE_HEADERS, 'content-type': 'text/plain' },
  'There is no such file.',
);
const UNAVAILABLE = createAnswer(
  503,
  { ...FILE_HEADERS, 'content-type': 'text/plain', 'cache-control': 'no-store' },
  'This file cannot be served right now.',
);

/** A built file with the compressed copies that lie beside it. */
async function readAsset(path: string): Promise<Answer | undefined> {
  const [content, br, gzip] = await Promise.all(
    ['', '.br', '.gz'].map((ending) => readFile(path + ending).catch(() => undefined)),
  );
  if (!content) return undefined;
  const answer = createAnswer(200, headersOf(path), content);
  return { ...answer, bodies: { ...answer.bodies, br, gzip } };
}

async function fetchAsset(url: string): Promise<Answer | undefined> {
  const response = await fetchFromSite(url);
  if (!response.ok) return undefined;
  return createAnswer(200, headersOf(new URL(url).pathname), new Uint8Array(await response.arrayBuffer()));
}

/**
 * Serves the browser's files of every release that has been live, since an open tab still needs its own. Those of any
 * other release are served only while it has a preview.
 */
export const assetRoutes: Routes = async (app, { api, appFolder, otherSite, releases, site }) => {
  const cache = new LRUCache<string, Answer>({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: ({ bodies }) => bodies.identity.length * 2 + 1000,
  });
  // To have been live is for good, so these files need no API.
  const onceLive = new LRUCache<string, true>({ max: 1000 });

  async function read(names: string[], folderOf: () => Promise<string | undefined>): Promise<Answer> {
    const key = names.join('/');
    let answer = cache.get(key);
    if (!answer && names.every((name) => NAME.test(name))) {
      const folder = await folderOf();
      answer = folder ? await readAsset(join(folder, 'web', names.at(-1) ?? '')) : undefined;
      if (otherSite) answer ??= await fetchAsset(`${otherSite}/assets/${key}`);
      cache.set(key, answer);
    }
    return answer ?? NOT_FOUND;
  }

  async function readOfRelease(name: string, version: string, file: string): Promise<Answer> {
    const key = `${name}/${version}`;
    const readIt = (): Promise<Answer> =>
      read([name, version, file], async () => (await releases.get(name, version))?.folder);
    if (onceLive.get(key)) return readIt();
    const workers = servingWorkers(await site.current());
    const isLive = workers.some(({ release }) => release.name === name && release.version === version);
    const state = isLive ? undefined : await readReleaseState(api, { name, version }).catch(() => undefined);
    if (isLive || state?.hasBeenLive) {
      onceLive.set(key, true);
      return readIt();
    }
    if (!state?.hasPreview) return state ? NOT_FOUND : UNAVAILABLE;
    // A CDN would go on serving it after the preview has ended.
    const answer = await readIt();
    return { ...answer, headers: { ...answer.headers, 'cache-control': 'private, no-store' } };
  }

  app.get<{ Params: { file: string } }>('/assets/shell/:file', async ({ params }, reply) =>
    sendAnswer(reply, await read(['shell', params.file], async () => appFolder)),
  );

  app.get<{ Params: { section: string; version: string; file: string } }>(
    '/assets/:section/:version/:file',
    async ({ params: { section, version, file } }, reply) =>
      sendAnswer(reply, await readOfRelease(section, version, file)),
  );
};
