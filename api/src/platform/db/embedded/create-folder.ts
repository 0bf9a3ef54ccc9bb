import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import tar from 'tar-stream';

async function unpack(archive: string, folder: string): Promise<void> {
  const entries = tar.extract();
  // A failure reaches the loop through `entries`.
  pipeline(createReadStream(archive), createGunzip(), entries).catch(() => {});
  for await (const entry of entries) {
    const path = join(folder, entry.header.name);
    const isFolder = entry.header.type === 'directory';
    await mkdir(isFolder ? path : dirname(path), { recursive: true, mode: 0o700 });
    if (isFolder) entry.resume();
    else await pipeline(entry, createWriteStream(path, { mode: 0o600 }));
  }
}

async function syncTree(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    const file = await open(join(folder, name));
    await file.sync().finally(() => file.close());
  }
}

/**
 * Unpacks the empty database that the build made. It is put beside its place and then moved in, so that a crash in the
 * first start leaves no half of a database.
 */
export async function createFolder(folder: string, emptyDatabase: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await unpack(emptyDatabase, draft);
  await syncTree(draft);
  await rename(draft, folder);
}
