import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { asError } from '@parkota/api-contract/rules/errors';
import type { Storage } from './storage';

export function createDiskStorage(folder: string): Storage {
  return {
    async put(key, content) {
      const path = join(folder, key);
      const draft = `${path}.${randomUUID()}.part`;
      await mkdir(dirname(path), { recursive: true });
      try {
        await pipeline(content, createWriteStream(draft, { flush: true }));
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

    list: async (prefix) => (await readdir(folder)).filter((name) => name.startsWith(prefix)),
  };
}
