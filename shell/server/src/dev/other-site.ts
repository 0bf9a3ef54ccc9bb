// `parkota dev` has the code only of the sections that it watches. The others come from the site that it works against.
import { join } from 'node:path';
import { KINDS_FILE } from '@parkota/contract/release';
import { OUTLINE_PATH, outlineSchema } from '../releases/outline-routes';
import type { ReleaseStore } from '../releases/release-store';
import { unpack } from '../releases/unpack';

const TIMEOUT_MS = 15_000;

export function fetchFromSite(url: string, redirect: 'follow' | 'manual' = 'follow'): Promise<Response> {
  return fetch(url, { redirect, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** A release that `own` lacks is known by its outline, which is enough for routes, menus and the catalogue. */
export function withOutlines(own: ReleaseStore, origin: string, cacheFolder: string): ReleaseStore {
  return {
    ...own,
    async get(name, version) {
      const local = await own.get(name, version);
      if (local) return local;
      const response = await fetchFromSite(`${origin}${OUTLINE_PATH}/${name}/${version}`);
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
      const { manifest, kinds } = outlineSchema.parse(await response.json());
      const folder = join(cacheFolder, 'outlines', `${name}.${version}`);
      await unpack(new Map([[KINDS_FILE, Buffer.from(JSON.stringify(kinds))]]), folder);
      return { name, version, folder, manifest, isBundled: false, servedBy: origin };
    },
  };
}
