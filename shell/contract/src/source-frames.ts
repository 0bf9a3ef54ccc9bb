// Turns a place in a release's built scripts into the file and line that its team wrote.
import { SourceMap } from 'node:module';

/** In a release, beside `web` and `node`. The map of `7.js` is `maps/7.js.map`, and that of `7.cjs` is `maps/7.cjs.map`. */
export const MAPS_FOLDER = 'maps';

/** Gives the map of one of a release's scripts, by the script's name. */
export type MapReader = (script: string) => SourceMap | undefined | Promise<SourceMap | undefined>;

/** A team made it, so it may be anything. */
export function parseMap(json: Buffer | undefined): SourceMap | undefined {
  try {
    return json && new SourceMap(JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}

/** Such as `src/home-page.tsx:12`. Lines and columns count from 1, as in a stack. */
export async function sourceOfPlace(place: string, readMap: MapReader): Promise<string | undefined> {
  const [, script, line, column] = /(?:^|\/)(\w[\w.-]{0,200}\.c?js):(\d{1,9}):(\d{1,9})$/.exec(place) ?? [];
  const entry = script && (await readMap(script))?.findEntry(Number(line) - 1, Number(column) - 1);
  // The nearest entry may be on an earlier line, which is another module's.
  if (!entry || !('originalSource' in entry) || entry.generatedLine !== Number(line) - 1) return undefined;
  const { originalSource: file, originalLine } = entry;
  if (typeof file !== 'string' || file === 'webpack') return undefined;
  return `${file.replace(/[\p{Cc}\p{Cs}]/gu, '').slice(-100)}:${originalLine + 1}`;
}

const PLACES = /[^\s(@]+:\d+:\d+(?=\)?$)/gm;
const MOST_PLACES = 12;

/**
 * Where a stack first passes through the section's own source, or else through anything that has a map. `isOwn` tells the
 * release's scripts from the shell's and other sections'.
 */
export async function sourceOfStack(
  stack: string,
  readMap: MapReader,
  isOwn: (place: string) => boolean,
): Promise<string | undefined> {
  const found: string[] = [];
  for (const place of (stack.slice(0, 8000).match(PLACES) ?? []).filter(isOwn).slice(0, MOST_PLACES)) {
    const source = await sourceOfPlace(place, readMap);
    if (source?.startsWith('src/')) return source;
    if (source) found.push(source);
  }
  return found[0];
}
