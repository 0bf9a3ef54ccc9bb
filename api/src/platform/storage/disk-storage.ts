import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { asError } from '@parkota/api-contract/rules/errors';
import type { Storage } from './storage';

/** With `isPrivate`, only the site's own user can read what is stored. */
export function createDiskStorage(folder: string, { isPrivate = false } = {}): Storage {
  return {
    isShared: false,

    async put(key, content) {
      const path = join(folder, key);
      const draft = `${path}.${randomUUID()}.part`;
      await mkdir(dirname(path), { recursive: true, mode: isPrivate ? 0o700 : 0o777 });
      try {
        await pipeline(content, createWriteStream(draft, { flush: true, mode: isPrivate ? 0o600 : 0o666 }));
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
    },

    async get(key, range) {
      try {
        return (await open(join(folder, key))).createReadStream(range);
      } catch (error) {
        const { code } = asError(error);
        if (code === 'ENOENT') return undefined;
        throw error;
      }
    },

    remove: (key) => rm(join(folder, key), { force: true }),

    async list(prefix) {
      try {
        return (await readdir(folder)).filter((name) => name.startsWith(prefix));
      } catch (error) {
        if (asError(error).code === 'ENOENT') return [];
        throw error;
      }
    },
  };
}
