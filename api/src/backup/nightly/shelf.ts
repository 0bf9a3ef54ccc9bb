import type { BackupConfig } from '../../platform/config';
import { createDiskStorage } from '../../platform/storage/disk-storage';
import { createS3Storage } from '../../platform/storage/s3-storage';
import type { Storage } from '../../platform/storage/storage';

const DAY_MS = 24 * 3600_000;
const KEPT_DAYS = 7;
const KEPT_WEEKS = 5;

/** Where nightly backups are kept. */
export function openShelf({ to, s3 }: BackupConfig): Storage {
  return s3 ? createS3Storage(s3) : createDiskStorage(to);
}

/** A name holds the site's host, so that two sites can share a shelf. */
export function prefixOf(siteUrl: string): string {
  return `parkota-${new URL(siteUrl).hostname.replace(/[^\w.-]/g, '_')}-`;
}

export function nameOf(prefix: string, at: Date): string {
  return `${prefix}${at.toISOString().replace(/:|\.\d+/g, '')}.tar.gz.age`;
}

/** The second group is the ending of a draft that a crash has left. */
const AFTER_PREFIX = /^(\d{4}-\d\d-\d\d)T\d{6}Z\.tar\.gz\.age(\.[\w-]+\.part)?$/;

/**
 * Of the names on a shelf, this site's backups that may go. The newest of each of the last seven days and five weeks
 * that have one stay: so an outage, however long, costs no old backup. One that is `lacking` never takes a whole one's place.
 */
export function outdatedOf(names: string[], prefix: string, lacking: ReadonlySet<string | null>): string[] {
  const [days, weeks] = [new Set<string>(), new Set<number>()];
  return names
    .toSorted()
    .toReversed()
    .filter((name) => {
      const [, day, draft] = (name.startsWith(prefix) && AFTER_PREFIX.exec(name.slice(prefix.length))) || [];
      if (!day) return false;
      if (draft) return true;
      if (lacking.has(name)) return days.size >= KEPT_DAYS;
      const week = Math.floor(Date.parse(day) / (7 * DAY_MS));
      const isKept =
        (!days.has(day) && days.size < KEPT_DAYS) || (!weeks.has(week) && weeks.size < KEPT_WEEKS);
      days.add(day);
      weeks.add(week);
      return !isKept;
    });
}
