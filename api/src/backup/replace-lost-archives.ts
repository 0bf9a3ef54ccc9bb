import { createReadStream } from 'node:fs';
import { readRelease } from '@parkota/contract/release';
import type { Context } from '../platform/context';
import { archiveKey } from '../releases/store-release';

/**
 * A backup of the database alone names the sections that came with Parkota, but does not hold them. Without their
 * archives the site would have no page and no admin, so those that storage lacks are stored again.
 */
export async function replaceLostArchives({ db, storage }: Context, archiveFiles: string[]): Promise<void> {
  const bundled = await db
    .selectFrom('releases')
    .select(['section', 'version'])
    .where('isBundled', '=', true)
    .execute();
  const lost = new Set<string>();
  for (const key of bundled.map(archiveKey)) {
    const stored = await storage.get(key);
    if (stored) stored.destroy();
    else lost.add(key);
  }
  if (lost.size === 0) return;
  for (const file of archiveFiles) {
    const { manifest, version } = await readRelease(createReadStream(file));
    const key = archiveKey({ section: manifest.section, version });
    if (lost.has(key)) await storage.put(key, createReadStream(file));
  }
}
