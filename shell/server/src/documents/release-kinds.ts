import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Kind } from '@parkota/contract/documents';
import { KINDS_FILE } from '@parkota/contract/release';
import { LRUCache } from 'lru-cache';
import type { LocalRelease } from '../releases/release-store';

const known = new LRUCache<string, Kind[]>({ max: 32 });

/** They were checked when the release was unpacked. */
export function kindsOf(release: LocalRelease): Kind[] {
  const file = join(release.folder, KINDS_FILE);
  const kinds: Kind[] =
    known.get(release.version) ?? (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : []);
  known.set(release.version, kinds);
  return kinds;
}
