// What the released commit left behind. README.md says how it was made.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { parkota, startSite, temporaryFolder } from '../support/site';

export const fixture = (name: string) => join(import.meta.dirname, '64d88d9', name);
export const BACKUP = fixture('backup.tar.gz');

export const readJson = async (name: string) => JSON.parse(await readFile(fixture(name), 'utf8'));

/** A folder's content is null. */
async function untar(bytes: Buffer) {
  const contents = new Map<string, Buffer | null>();
  const entries = tar.extract();
  entries.end(bytes);
  for await (const entry of entries) {
    const content = await buffer(entry);
    contents.set(entry.header.name, entry.header.type === 'directory' ? null : content);
  }
  return contents;
}

export const readBackup = async (file = BACKUP) => untar(gunzipSync(await readFile(file)));

/** A section as that commit bundled it, a release of contract 1: `marketing`, `services`, `training` or `content`. */
export async function releasedSection(section: string) {
  const [name, archive] = [...(await readBackup())].find(([path]) =>
    path.startsWith(`files/releases/${section}`),
  );
  return { archive, version: /[0-9a-f]{16}/.exec(name)[0] };
}

/** A new data folder, as that commit left it. Its uploads and releases are the backup's, and are kept only there. */
export async function unpackDataFolder() {
  const folder = await temporaryFolder();
  const database = await untar(brotliDecompressSync(await readFile(fixture('postgres.tar.br'))));
  const files = [...(await readBackup())].filter(([name]) => name.startsWith('files/'));
  for (const [name, content] of [...database, ...files]) {
    await mkdir(join(folder, content ? dirname(name) : name), { recursive: true });
    if (content) await writeFile(join(folder, name), content);
  }
  return folder;
}

/** Today's Parkota, started on that folder. The sections named stay on that commit's releases, as a team's would. */
export async function startUpgradedSite(keptSections: string[] = [], settings: Record<string, string> = {}) {
  const site = await startSite({ ...settings, PARKOTA_DATA: await unpackDataFolder() });
  for (const section of keptSections) await promoteReleased(site, section);
  return site;
}

export async function promoteReleased(site, section: string) {
  const env = { PARKOTA_URL: site.url, PARKOTA_TOKEN: await site.token() };
  const { version } = await releasedSection(section);
  const { code, output } = await parkota(['promote', section, version], { env }).exited;
  if (code !== 0) throw new Error(output);
}
