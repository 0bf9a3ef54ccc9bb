import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import type { ReleaseName } from '@parkota/api-contract';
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

/** The owner may put every block on one page, so a page of blocks is weighed with them all. */
function scriptsByPage({ manifest, kinds }: Release): [page: string, files: string[]][] {
  const blocks = Object.values(manifest.blocks).flat();
  const ofBlocks = kinds.filter(({ schema }) => hasBlocks(schema)).map(({ name }) => name);
  const mayShowBlocks = (kind = ''): boolean => ofBlocks.length === 0 || ofBlocks.includes(kind);
  const isPublic = (path: string): boolean => manifest.section !== ADMIN_SECTION || !STAFF_PATH.test(path);
  return [
    ...manifest.routes.flatMap((route): [string, string[]][] =>
      route.kind === 'page' && isPublic(route.path)
        ? [[route.path, [...route.files, ...(mayShowBlocks() ? blocks : [])]]]
        : [],
    ),
    ...manifest.kindPages.map(({ name, files }): [string, string[]] => [
      `${name} pages`,
      [...files, ...(mayShowBlocks(name) ? blocks : [])],
    ]),
  ];
}

export async function weighPages(release: Release): Promise<PageScripts> {
  const sizes = new Map<string, number>();
  const pages: PageScripts = [];
  for (const [page, own] of scriptsByPage(release)) {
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

/** Of a stored release, whose archive is read the first time only. None if that is lost. */
export async function storedPageScripts(
  { db, storage }: Pick<Context, 'db' | 'storage'>,
  { section, version }: ReleaseName,
): Promise<PageScripts> {
  const name = { section, version };
  const row = await db
    .selectFrom('releases')
    .select('pageScripts')
    .where((eb) => eb.and(name))
    .executeTakeFirst();
  if (row?.pageScripts) return row.pageScripts;
  const archive = await storage.get(archiveKey(name));
  const release = archive && (await readRelease(archive).catch(() => {}));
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
