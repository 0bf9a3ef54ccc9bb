import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { ApiConfig } from '../../platform/config';

const ABANDONED_AFTER_MS = 24 * 3600_000;
const folders = new WeakMap<object, string>();

// Not the system's temporary folder, which is often held in memory.
const incoming = ({ dataFolder }: ApiConfig): string => join(dataFolder, 'incoming');

/** A new path, in a folder that only this piece of work uses: a request, or a file that a job reads. */
export async function temporaryPath(work: object, config: ApiConfig): Promise<string> {
  const folder = folders.get(work) ?? join(incoming(config), randomUUID());
  folders.set(work, folder);
  await mkdir(folder, { recursive: true });
  return join(folder, randomUUID());
}

export async function removeTemporaryFiles(work: object): Promise<void> {
  const folder = folders.get(work);
  if (folder) await rm(folder, { recursive: true, force: true, maxRetries: 2 });
}

/** Removes what a process that was killed in the middle of an upload has left. */
export async function removeAbandonedFiles(config: ApiConfig): Promise<void> {
  for (const name of await readdir(incoming(config)).catch(() => [])) {
    const folder = join(incoming(config), name);
    const changed = (await stat(folder).catch(() => undefined))?.mtimeMs ?? Infinity;
    if (Date.now() - changed > ABANDONED_AFTER_MS) await rm(folder, { recursive: true, force: true });
  }
}
