import type { Finding } from '@parkota/api-contract';
import { readHistory, type History } from '../backup/nightly/history';
import type { ApiConfig } from '../platform/config';
import type { Db } from '../platform/db/schema';
import { openStorage } from '../platform/storage/open-storage';
import { archiveKey } from '../releases/store-release';
import {
  findingOf,
  freeBytes,
  judgeAddress,
  judgeBackups,
  judgeDisk,
  judgeProxy,
  judgeShelf,
  judgeStore,
} from './findings';

/** What a check-up needs from the database. */
export interface Records extends History {
  /** Of a file that must be in storage. */
  knownKey?: string;
}

export async function readRecords(db: Db): Promise<Records> {
  const release = await db.selectFrom('releases').select(['section', 'version']).limit(1).executeTakeFirst();
  return { ...(await readHistory(db)), knownKey: release && archiveKey(release) };
}

/** Without `records`, only what can be told from the settings and the disk. */
export async function checkUp(
  config: ApiConfig,
  records: Records | undefined,
  untrustedProxy?: string,
): Promise<Finding[]> {
  const { backup, dataFolder } = config;
  const [store, shelf, free] = await Promise.all([
    records && judgeStore(openStorage(config), records.knownKey),
    records && backup && judgeShelf(backup, dataFolder),
    freeBytes(dataFolder).catch(() => freeBytes('.')),
  ]);
  return Object.entries({
    Address: judgeAddress(config),
    Proxy: judgeProxy(config, untrustedProxy),
    Backups: records || !backup ? judgeBackups(config, records ?? { latest: [] }) : undefined,
    'Place of the backups': shelf,
    'File store': store,
    'Disk space': judgeDisk(free),
  }).flatMap(([topic, verdict]) => (verdict ? findingOf(topic, verdict) : []));
}
