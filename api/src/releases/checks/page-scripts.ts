import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import type { BrowserCheck, ReleaseName } from '@parkota/api-contract';
import { ADMIN_SECTION, STAFF_PATH } from '@parkota/api-contract/rules/staff';
import { namedParts, type FieldSchema } from '@parkota/contract/documents';
import { readRelease, type Release, type ReleaseFiles } from '@parkota/contract/release';
import { WEB_ENTRY } from '@parkota/contract/shell';
import type { Context } from '../../platform/context';
import { archiveKey } from '../store-release';

/** Each public page, with the compressed size of the section's scripts that it needs. */
export type PageScripts = [page: string, bytes: number][];

/** As the shell compresses a file that came without a compressed copy. */
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 17 } };

/** The build's compressed copy counts only if it really holds the script. */
async function compressedSize(files: ReleaseFiles, name: string): Promise<number> {
  const [script, copy] = [files.get(`web/${name}`), files.get(`web/${name}.br`)];
  if (!script?.length) return copy?.length ?? 0;
  const unpacked =
    copy && (await promisify(brotliDecompress)(copy, { maxOutputLength: script.length }).catch(() => {}));
  if (copy && unpacked?.equals(script)) return copy.length;
  return Math.max(copy?.length ?? 0, (await promisify(brotliCompress)(script, QUICKLY)).length);
}

const hasBlocks = (schema: FieldSchema): boolean =>
  Boolean(schema.items?.oneOf) || namedParts(schema).some(([, part]) => hasBlocks(part));

const isPublic = (section: string, path: string): boolean =>
  section !== ADMIN_SECTION || !STAFF_PATH.test(path);

/** The owner may put every block on one page, so a page of blocks is weighed with them all. */
function scriptsByPage({ manifest, kinds }: Release): [page: string, files: string[]][] {
  const blocks = Object.values(manifest.blocks).flat();
  const ofBlocks = kinds.filter(({ schema }) => hasBlocks(schema)).map(({ name }) => name);
  const mayShowBlocks = (kind = ''): boolean => ofBlocks.length === 0 || ofBlocks.includes(kind);
  return [
    ...manifest.routes.flatMap((route): [string, string[]][] =>
      route.kind === 'page' && isPublic(manifest.section, route.path)
        ? [[route.path, [...route.files, ...(mayShowBlocks() ? blocks : [])]]]
        : [],
    ),
    ...manifest.kindPages.map(({ name, files }): [string, string[]] => [
      `${name} pages`,
      [...files, ...(mayShowBlocks(name) ? blocks : [])],
    ]),
  ];
}

export async function weighPages(release: Release, scripts = scriptsByPage(release)): Promise<PageScripts> {
  const sizes = new Map<string, number>();
  const pages: PageScripts = [];
  for (const [page, own] of scripts) {
    let bytes = 0;
    for (const name of new Set([WEB_ENTRY, ...release.manifest.files, ...own])) {
      if (name.endsWith('.css')) continue;
      const size = sizes.get(name) ?? (await compressedSize(release.files, name));
      sizes.set(name, size);
      bytes += size;
    }
    pages.push([page, bytes]);
  }
  return pages;
}

async function readStored(storage: Context['storage'], name: ReleaseName): Promise<Release | undefined> {
  const archive = await storage.get(archiveKey(name));
  return archive ? readRelease(archive).catch(() => undefined) : undefined;
}

/**
 * The manifest cannot tell what a page fetches with `import()` as it opens, and a browser can. The heaviest page that one
 * opened is added, if it outweighs them all.
 */
export async function weighLoaded(
  { db, storage }: Pick<Context, 'db' | 'storage'>,
  name: ReleaseName,
  loaded: BrowserCheck['loaded'],
): Promise<void> {
  const release = loaded.length > 0 && (await readStored(storage, name));
  if (!release) return;
  const opened = loaded
    .filter(({ path }) => isPublic(name.section, path))
    .map(({ path, scripts }): [string, string[]] => [`${path} in a browser`, scripts]);
  const pages = await weighPages(release);
  const [heaviest] = (await weighPages(release, opened)).toSorted((a, b) => b[1] - a[1]);
  if (heaviest && pages.every(([, bytes]) => bytes < heaviest[1])) pages.push(heaviest);
  await keepPageScripts(db, name, pages);
}

export async function knownPageScripts(
  db: Context['db'],
  { section, version }: ReleaseName,
): Promise<PageScripts | undefined> {
  const row = await db
    .selectFrom('releases')
    .select('pageScripts')
    .where((eb) => eb.and({ section, version }))
    .executeTakeFirst();
  return row?.pageScripts ?? undefined;
}

/** Of a stored release, whose archive is read the first time only. None if that is lost. */
export async function storedPageScripts(
  { db, storage }: Pick<Context, 'db' | 'storage'>,
  { section, version }: ReleaseName,
): Promise<PageScripts> {
  const name = { section, version };
  const known = await knownPageScripts(db, name);
  if (known) return known;
  const release = await readStored(storage, name);
  if (!release) return [];
  const pages = await weighPages(release);
  await keepPageScripts(db, name, pages);
  return pages;
}

export async function keepPageScripts(
  db: Context['db'],
  { section, version }: ReleaseName,
  pages: PageScripts,
): Promise<void> {
  await db
    .updateTable('releases')
    .set({ pageScripts: JSON.stringify(pages) })
    .where((eb) => eb.and({ section, version }))
    .execute();
}
