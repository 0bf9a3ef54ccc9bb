import { readFile, stat } from 'node:fs/promises';
import type { SourceMap } from 'node:module';
import { join } from 'node:path';
import { MAPS_FOLDER, parseMap, type MapReader } from '@parkota/contract/release';
import type { LocalRelease } from './release-store';

/** A map takes some twenty times its size in memory, and holds up the shell while it is parsed. */
const MOST_MAP_BYTES = 2 * 1024 * 1024;

/** How many bytes of maps may still be parsed. */
export interface Allowance {
  bytes: number;
}

/** Reads each map when it is first needed, and keeps it for as long as the reader is kept. */
export function mapReaderOf(
  { folder }: Pick<LocalRelease, 'folder'>,
  allowance: Allowance = { bytes: 2 * MOST_MAP_BYTES },
): MapReader {
  const maps = new Map<string, SourceMap | undefined>();
  return async (script) => {
    if (maps.has(script)) return maps.get(script);
    const file = join(folder, MAPS_FOLDER, `${script}.map`);
    const { size } = await stat(file).catch(() => ({ size: Infinity }));
    if (size > Math.min(MOST_MAP_BYTES, allowance.bytes)) return undefined;
    allowance.bytes -= size;
    maps.set(script, parseMap(await readFile(file).catch(() => undefined)));
    return maps.get(script);
  };
}
