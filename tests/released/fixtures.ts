// What the released commits left behind. README.md says how it was made.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import tar from 'tar-stream';
import { ROOT, startSite, temporaryFolder, type Site } from '../support/site';

export const FIRST = '64d88d9';
export const SECOND = '5b9455e';

export const fixture = (name: string, release = FIRST) => join(import.meta.dirname, release, name);

export const readJson = async (name: string, release: string) =>
  JSON.parse(await readFile(fixture(name, release), 'utf8'));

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

export const readBackup = async (file = fixture('backup.tar.gz')) => untar(gunzipSync(await readFile(file)));

/** The settings that start a site's clock at this time. */
export const clockAt = (time: number) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'tests/support/clock.cjs'))}`,
  CLOCK_SHIFT_MS: String(time - Date.now()),
});

/** Ten minutes after a backup, whenever the test runs: its retries are due, and its imports and bin have not expired. */
export async function clockOf(backup: string) {
  const { takenAt } = JSON.parse(String((await readBackup(backup)).get('database.json')));
  return clockAt(Date.parse(takenAt) + 600_000);
}

export async function digestOf(site: Site, path: string) {
  const answer = await fetch(site.url + path);
  expect(answer.status, path).toBe(200);
  return createHash('sha256')
    .update(Buffer.from(await answer.arrayBuffer()))
    .digest('hex');
}

export const waitingDeliveries = async (site: Site) =>
  (await site.api('/api/deliveries')).unsent.filter(({ state }) => state === 'waiting');

/** Resolves when no import, undo, mail or webhook call is waiting. */
export async function waitForWork(site: Site) {
  const waiting = async () => [
    ...(await site.api('/api/imports')).items.filter(({ state }) => ['running', 'undoing'].includes(state)),
    ...(await waitingDeliveries(site)),
  ];
  await expect.poll(waiting, { timeout: 45_000 }).toEqual([]);
}

/** A section as the first release bundled it, a release of contract 1: `marketing`, `services`, `training` or `content`. */
export async function releasedSection(section: string) {
  const [name, archive] = [...(await readBackup())].find(([path]) =>
    path.startsWith(`files/releases/${section}`),
  );
  return { archive, version: /[0-9a-f]{16}/.exec(name)[0] };
}

/** A new data folder, as the first release left it. Its uploads and releases are the backup's, and are kept only there. */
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

/** Today's Parkota, started on that folder. */
export const startUpgradedSite = async (settings: Record<string, string> = {}) =>
  startSite({ ...settings, PARKOTA_DATA: await unpackDataFolder() });
