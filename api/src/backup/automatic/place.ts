import { join } from 'node:path';
import type { ApiConfig } from '../../platform/config';
import { createDiskStorage } from '../../platform/storage/disk-storage';
import { createS3Storage } from '../../platform/storage/s3-storage';
import type { Storage } from '../../platform/storage/storage';

/** Where the site keeps the backups that it makes by itself. */
export interface Place {
  /** A folder's whole path, or an `s3://` address. */
  to: string;
  storage: Storage;
  /** There, backups keep to a share of the disk. */
  isInDataFolder: boolean;
}

export function placeInDataFolder({ dataFolder }: ApiConfig): Place {
  const to = join(dataFolder, 'backups');
  return { to, storage: createDiskStorage(to, { isPrivate: true }), isInDataFolder: true };
}

/**
 * Where the next backup goes. That of a restored site that is not confirmed stays out of BACKUP_TO, where a rehearsal's
 * old data would pass for the live site's newest.
 */
export function placeFor(config: ApiConfig, isUnconfirmed: boolean): Place {
  return isUnconfirmed ? placeInDataFolder(config) : usualPlace(config);
}

/** BACKUP_TO, or else the data folder. */
export function usualPlace(config: ApiConfig): Place {
  const { to, s3 } = config.backup ?? {};
  if (!to) return placeInDataFolder(config);
  return { to, storage: s3 ? createS3Storage(s3) : createDiskStorage(to), isInDataFolder: false };
}
