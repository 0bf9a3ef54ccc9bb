import type { Finding } from '@parkota/api-contract';
import { readHistory, type History } from '../backup/automatic/history';
import { placeFor } from '../backup/automatic/place';
import type { ApiConfig } from '../platform/config';
import type { Db } from '../platform/db/schema';
import { isSendingHeld } from '../platform/jobs/sending-hold';
import { openStorage } from '../platform/storage/open-storage';
import { archiveKey } from '../releases/store-release';
import { judgeBackups, judgeOthersBackups, judgePlace, UNCONFIRMED, type Ownership } from './backup-findings';
import {
  findingOf,
  freeBytes,
  judgeAddress,
  judgeDisk,
  judgeProxy,
  judgeStore,
  type Verdict,
} from './findings';

/** What a check-up needs from the database. */
export interface Records extends History, Ownership {
  /** Of a file that must be in storage. */
  knownKey?: string;
  /** Restored, and not yet confirmed as the live site. */
  isUnconfirmed: boolean;
}

export async function readRecords(db: Db): Promise<Records> {
  const release = await db.selectFrom('releases').select(['section', 'version']).limit(1).executeTakeFirst();
  const own = await db.selectFrom('backups').select('name').where('isOwn', '=', true).execute();
  const restore = await db
    .selectFrom('auditLog')
    .select('createdAt')
    .where('action', '=', 'restored-backup')
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    ...(await readHistory(db)),
    isUnconfirmed: await isSendingHeld(db),
    ownNames: own.flatMap(({ name }) => name ?? []),
    restoredAt: restore?.createdAt.toISOString(),
    knownKey: release && archiveKey(release),
  };
}

function findingsOf(verdicts: Record<string, Verdict | undefined>): Finding[] {
  return Object.entries(verdicts).flatMap(([topic, verdict]) => (verdict ? findingOf(topic, verdict) : []));
}

export async function judgeDataDisk({ dataFolder }: ApiConfig): Promise<Verdict> {
  return judgeDisk(await freeBytes(dataFolder).catch(() => freeBytes('.')));
}

/** Without `records`, only what can be told from the settings and the disk. */
export async function checkUp(
  config: ApiConfig,
  records: Records | undefined,
  untrustedProxy?: string,
): Promise<Finding[]> {
  const [store, place, others, disk] = await Promise.all([
    records && judgeStore(openStorage(config), records.knownKey),
    records || !config.backup?.to ? judgePlace(config) : undefined,
    records && judgeOthersBackups(config, records),
    judgeDataDisk(config),
  ]);
  return findingsOf({
    'Restored site': records?.isUnconfirmed ? UNCONFIRMED : undefined,
    Address: judgeAddress(config),
    Proxy: judgeProxy(config, untrustedProxy),
    Backups: records && judgeBackups(placeFor(config, records.isUnconfirmed), records),
    'Place of the backups': place,
    'Backups of another site': others,
    'File store': store,
    'Disk space': disk,
  });
}

/** A shell that runs apart has no database, store or backups, and takes its address from the API. */
export async function checkUpShell(config: ApiConfig, untrustedProxy?: string): Promise<Finding[]> {
  return findingsOf({ Proxy: judgeProxy(config, untrustedProxy), 'Disk space': await judgeDataDisk(config) });
}
