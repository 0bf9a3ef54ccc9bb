import { Readable } from 'node:stream';
import type { DeployToken, ReleaseName } from '@parkota/api-contract';
import type { Release, ReleaseFiles } from '@parkota/contract/release';
import type { Context } from '../platform/context';
import { markUsed } from './live';

export function archiveKey({ section, version }: ReleaseName): string {
  return `releases/${section}/${version}.tgz`;
}

function scriptBytesOf(files: ReleaseFiles): number {
  return [...files]
    .filter(([name]) => /^web\/.*\.js$/.test(name))
    .reduce((sum, [name, content]) => sum + (files.get(`${name}.br`) ?? content).length, 0);
}

/** Stores a release without making it live; the same build is stored once. Call it inside `changeSite`. */
export async function storeRelease(
  { db, storage }: Pick<Context, 'db' | 'storage'>,
  archive: Buffer,
  { manifest, kinds, version, files }: Release,
  createdBy: string | null,
  token?: DeployToken,
): Promise<ReleaseName> {
  const name = { section: manifest.section, version };
  const sizes = { bytes: archive.length, scriptBytes: scriptBytesOf(files) };
  const trust = { tokenId: token?.id ?? null, isTrusted: token?.isTrusted ?? true };
  const added = await db
    .insertInto('releases')
    .values({
      ...name,
      ...sizes,
      ...trust,
      manifest: JSON.stringify(manifest),
      kinds: JSON.stringify(kinds),
      createdBy,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('version')
    .executeTakeFirst();
  // Before the commit: a row must never name an archive that is not there.
  if (added) await storage.put(archiveKey(name), Readable.from(archive));
  else await markUsed(db, name);
  // Whoever is trusted, and uploads a build that another stored first, vouches for it.
  if (!added && trust.isTrusted) {
    await db
      .updateTable('releases')
      .set(trust)
      .where((eb) => eb.and({ ...name, isTrusted: false }))
      .execute();
  }
  return name;
}
