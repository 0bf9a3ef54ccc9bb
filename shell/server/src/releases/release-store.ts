import { existsSync } from 'node:fs';
import { readFile, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { manifestSchema, readRelease, type Manifest, type Release } from '@parkota/contract/release';
import { WRONG_SECRET, type ApiLink } from '../api/api-link';
import { sweepReleases } from './sweep';
import { unpack, withDraft } from './unpack';

/** A release, unpacked on this machine. */
export interface LocalRelease {
  name: string;
  version: string;
  folder: string;
  manifest: Manifest;
  /** It is, file for file, a build that came with this shell. Any other release is contained. */
  isBundled: boolean;
  /** Under `parkota dev`, the site that has its code and draws its pages. */
  servedBy?: string;
}

export interface ReleaseStore {
  /** From the disk, or else from the API. Undefined when the API has no such release. */
  get(name: string, version: string): Promise<LocalRelease | undefined>;
  /** Unpacks a release that is not stored, for as long as `work` takes. Nothing serves its files. */
  tryOut<Result>(release: Release, work: (local: LocalRelease) => Promise<Result>): Promise<Result>;
  /** Frees the disk of what has not been asked for lately. */
  sweep(keep: LocalRelease[]): Promise<void>;
}

/** Keeps releases in a folder that may be deleted whenever the shell is stopped. */
export function createReleaseStore(
  api: ApiLink,
  cacheFolder: string,
  bundledVersions: string[],
): ReleaseStore {
  const releasesFolder = join(cacheFolder, 'releases');
  const folderOf = (name: string, version: string): string => join(releasesFolder, `${name}.${version}`);
  const pending = new Map<string, Promise<LocalRelease | undefined>>();

  async function open(name: string, version: string, folder: string): Promise<LocalRelease | undefined> {
    if (!existsSync(folder)) {
      const response = await api.call(`/api/releases/${name}/${version}/archive`, { asShell: true });
      if (response.status === 404 || response.status === 400) return undefined;
      if (response.status === 401) throw new Error(WRONG_SECRET);
      if (!response.ok)
        throw new Error(`The API answered ${response.status} for the release ${name} ${version}.`);
      const release = await readRelease(Readable.from(Buffer.from(await response.arrayBuffer())));
      if (release.version !== version)
        throw new Error(`The stored release ${name} ${version} has been altered.`);
      await unpack(release.files, folder);
    }
    await utimes(folder, new Date(), new Date());
    const manifest = manifestSchema.parse(JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8')));
    return { name, version, folder, manifest, isBundled: bundledVersions.includes(version) };
  }

  return {
    get(name, version) {
      const folder = folderOf(name, version);
      const opening =
        pending.get(folder) ?? open(name, version, folder).finally(() => pending.delete(folder));
      pending.set(folder, opening);
      return opening;
    },
    tryOut: ({ files, manifest, version }, work) =>
      withDraft(files, folderOf(manifest.section, version), (folder) =>
        work({ name: manifest.section, version, folder, manifest, isBundled: false }),
      ),
    sweep: (keep) =>
      sweepReleases(
        releasesFolder,
        keep.map(({ folder }) => folder),
      ),
  };
}
