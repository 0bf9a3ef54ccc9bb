import type { FailureReport } from '@parkota/api-contract';
import { sourceOfPlace } from '@parkota/contract/release';
import { LRUCache } from 'lru-cache';
import type { ReleaseStore } from '../releases/release-store';
import { mapReaderOf, type Allowance } from '../releases/source-maps';

/** For each place, so that forged reports from browsers neither keep the shell parsing nor use up the server's share. */
const BYTES_A_MINUTE = 6 * 1024 * 1024;
const LONGEST_FRAME = 160;
/** As `describeFailure` writes one. */
const FRAME = /^at (.*) \((\S+)\)$/;

/** Gives a function that rewrites a report's stack with source files and lines. No map is kept after it. */
export function createStackMapper(
  releases: Pick<ReleaseStore, 'get'>,
): (report: FailureReport) => Promise<string> {
  const known = new LRUCache<string, string>({ max: 100 });
  const allowances = new LRUCache<string, Allowance>({
    max: 2,
    ttl: 60_000,
    memoMethod: () => ({ bytes: BYTES_A_MINUTE }),
  });

  return async ({ section, version, place, stack }) => {
    const key = `${version} ${place} ${stack}`;
    const mapped = known.get(key);
    if (mapped) return mapped;
    const release = stack && (await releases.get(section, version).catch(() => undefined));
    if (!release) return stack;
    const readMap = mapReaderOf(release, allowances.memo(place));
    const frames: string[] = [];
    for (const frame of stack.split('\n')) {
      const [, name, where = ''] = FRAME.exec(frame) ?? [];
      const isOwn = place === 'server' || where.startsWith(`/assets/${section}/${version}/`);
      const source = isOwn && (await sourceOfPlace(where, readMap));
      // A browser knows only a function's minified name.
      const named = place === 'server' ? `at ${name} (${source})` : '';
      frames.push(source ? (named && named.length <= LONGEST_FRAME ? named : `at ${source}`) : frame);
    }
    const rewritten = frames.join('\n');
    if (rewritten !== stack) known.set(key, rewritten);
    return rewritten;
  };
}
