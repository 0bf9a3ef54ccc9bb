// A release travels and is stored as one gzipped tar: manifest.json, kinds.json, web/ for browsers, node/ for the shell,
// and maps/ for reading its failures.
import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { z } from 'zod';
import type { Kind } from './documents/kind';
import { KINDS_FILE, kindsSchema } from './documents/kinds-file';
import { manifestSchema, type Manifest } from './manifest';

export {
  AddressBook,
  addressKey,
  covers,
  fitFaults,
  givesWay,
  isItemAddress,
  shortLinkOf,
  type LiveState,
} from './claims';
export { isWildcard, RedirectMap, redirectKey } from './redirect-map';
export { MAPS_FOLDER, parseMap, sourceOfPlace, sourceOfStack, type MapReader } from './source-frames';
export { isReserved } from './reserved';
export { documentPath, DOCUMENTS_CONTRACT, KINDS_FILE, kindsSchema } from './documents/kinds-file';
export { MENU_ID, menuKind, navigationOf, ownGroups, type MenuDocument } from './documents/menu-kind';
export { manifestSchema, sectionName, type Manifest, type ManifestRoute } from './manifest';

export const RELEASE_TYPE = 'application/gzip';
const RELEASE_LIMIT_BYTES = 100 * 1024 * 1024;
/** Files that do not compress grow a little when they are packed. */
export const ARCHIVE_LIMIT_BYTES = RELEASE_LIMIT_BYTES + 512 * 1024;
export const RELEASE_TOO_LARGE = 'A release may be at most 100 MB unpacked.';
const TAR_HEADER_BYTES = 512;

export type ReleaseFiles = Map<string, Buffer>;

export interface Release {
  /** A digest of its files: the same build is always the same release. */
  version: string;
  manifest: Manifest;
  kinds: Kind[];
  files: ReleaseFiles;
}

/** The archive is not a release. The message says why, fit to show to the team that sent it. */
export class BadReleaseError extends Error {}

function sorted(files: ReleaseFiles): [string, Buffer][] {
  return [...files].toSorted(([a], [b]) => (a < b ? -1 : 1));
}

export function versionOf(files: ReleaseFiles): string {
  const hash = createHash('sha256');
  for (const [name, content] of sorted(files)) hash.update(`${name}\0${content.length}\0`).update(content);
  return hash.digest('hex').slice(0, 16);
}

export async function packRelease(files: ReleaseFiles): Promise<Buffer> {
  const pack = tar.pack();
  for (const [name, content] of sorted(files)) pack.entry({ name, mtime: new Date(0) }, content);
  pack.finalize();
  return buffer(pack.pipe(createGzip()));
}

function safeName({ name, type }: tar.Header): string {
  if (type !== 'file') throw new BadReleaseError(`"${name}" is a ${type}; a release holds only files.`);
  const relative = name.replace(/^\.\//, '');
  if (relative.split('/').some((part) => /^\.{0,2}$|[\\:\0]/.test(part))) {
    throw new BadReleaseError(`"${name}" lies outside the release's folder.`);
  }
  return relative;
}

async function collect(entries: tar.Extract): Promise<ReleaseFiles> {
  const files: ReleaseFiles = new Map();
  let total = 0;
  for await (const entry of entries) {
    // An empty entry still costs its header, or an archive of them would have no end.
    total += Math.max(entry.header.size ?? 0, TAR_HEADER_BYTES);
    if (total > RELEASE_LIMIT_BYTES) throw new BadReleaseError(RELEASE_TOO_LARGE);
    if (entry.header.type === 'directory') entry.resume();
    else files.set(safeName(entry.header), await buffer(entry));
  }
  return files;
}

function parseManifest(files: ReleaseFiles, section?: string): Manifest {
  const text = files.get('manifest.json');
  if (!text) throw new BadReleaseError('The archive has no manifest.json.');
  const result = manifestSchema.safeParse(JSON.parse(text.toString()));
  if (!result.success)
    throw new BadReleaseError(`Its manifest is not valid:\n${z.prettifyError(result.error)}`);
  if (section && result.data.section !== section)
    throw new BadReleaseError(`The archive holds the section "${result.data.section}", not "${section}".`);
  return result.data;
}

function parseKinds(files: ReleaseFiles): Kind[] {
  const result = kindsSchema.safeParse(JSON.parse(files.get(KINDS_FILE)?.toString() ?? '[]'));
  if (!result.success)
    throw new BadReleaseError(`Its kinds are not valid:\n${z.prettifyError(result.error)}`);
  return result.data;
}

/** Reads and checks a whole archive, of `section` if that is given. Every name in the result is safe to join to a folder. */
export async function readRelease(archive: Readable, section?: string): Promise<Release> {
  const entries = tar.extract();
  try {
    const [files] = await Promise.all([collect(entries), pipeline(archive, createGunzip(), entries)]);
    return {
      version: versionOf(files),
      manifest: parseManifest(files, section),
      kinds: parseKinds(files),
      files,
    };
  } catch (error) {
    if (error instanceof BadReleaseError) throw error;
    throw new BadReleaseError('The archive is damaged or incomplete.', { cause: error });
  }
}
export * from './documents/page-links';
