// A site removes a backup only if a row of its own says that it made that very file. A name proves nothing: a
// replacement server and a restored copy have the same address as the original.
import { sql, type Selectable } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { measureShare } from './disk-share';
import { isDraftOf } from './names';
import type { Place } from './place';
import type { BackupTables } from './tables';

const DAY_MS = 24 * 3600_000;
const KEPT_DAYS = 7;
const KEPT_WEEKS = 5;
export const LONGEST_KEPT_MS = KEPT_WEEKS * 7 * DAY_MS;

type Made = Pick<Selectable<BackupTables['backups']>, 'beganAt' | 'state' | 'kind' | 'hasFiles' | 'bytes'> & {
  name: string;
};

const isOld = ({ beganAt }: Made): boolean => Date.now() - beganAt.getTime() > LONGEST_KEPT_MS;

/**
 * Of backups that are given newest first, those that may go. The newest of each of the last seven days and five weeks
 * that have one stay, so an outage costs no old backup. One that is not whole never takes a whole one's place.
 */
export function outdatedOf(backups: Made[]): Made[] {
  const [days, weeks] = [new Set<number>(), new Set<number>()];
  return backups.filter((backup) => {
    if (backup.kind === 'upgrade') return isOld(backup);
    if (backup.state !== 'whole') return days.size >= KEPT_DAYS;
    const day = Math.floor(backup.beganAt.getTime() / DAY_MS);
    const week = Math.floor(day / 7);
    const isKept = (!days.has(day) && days.size < KEPT_DAYS) || (!weeks.has(week) && weeks.size < KEPT_WEEKS);
    days.add(day);
    weeks.add(week);
    return !isKept;
  });
}

/** The site's own backups that are in this place, newest first, and the drafts that crashes have left of them. */
async function listOwn(db: Db, { storage }: Place): Promise<{ backups: Made[]; drafts: string[] }> {
  const files = await storage.list('parkota-');
  const rows = await db
    .selectFrom('backups')
    .select(['name', 'beganAt', 'state', 'kind', 'hasFiles', 'bytes'])
    .where('isOwn', '=', true)
    .where('state', '!=', 'running')
    .where('name', 'is not', null)
    .$narrowType<{ name: string }>()
    .orderBy('beganAt', 'desc')
    .execute();
  return {
    backups: rows.filter(({ name }) => files.includes(name)),
    drafts: files.filter((file) => rows.some(({ name }) => isDraftOf(name, file))),
  };
}

/** Removes the oldest until the next backup has room, but never the newest whole one, nor the newest with its files. */
export async function makeRoom(db: Db, place: Place): Promise<void> {
  const { backups, drafts } = await listOwn(db, place);
  for (const draft of drafts) await place.storage.remove(draft);
  if (!place.isInDataFolder) return;
  const whole = backups.filter(({ state }) => state === 'whole');
  const needed = [whole[0], whole.find(({ hasFiles }) => hasFiles)];
  let { excess } = await measureShare(place.to);
  for (const backup of backups.filter((one) => !needed.includes(one)).toReversed()) {
    if (excess <= 0) return;
    await place.storage.remove(backup.name);
    excess -= backup.bytes ?? 0;
  }
}

/** Call it once a whole backup is in `place`. What is left in the data folder from before BACKUP_TO goes with age. */
export async function prune(db: Db, place: Place, dataFolder: Place): Promise<void> {
  for (const { name } of outdatedOf((await listOwn(db, place)).backups)) await place.storage.remove(name);
  await makeRoom(db, place);
  if (place.to !== dataFolder.to) {
    const { backups } = await listOwn(db, dataFolder);
    for (const { name } of backups.filter(isOld)) await dataFolder.storage.remove(name);
  }
  const { backups: kept } = await listOwn(db, place);
  await db
    .deleteFrom('backups')
    .where('beganAt', '<', sql<Date>`now() - interval '1 year'`)
    .where('beganAt', '<', kept.at(-1)?.beganAt ?? new Date())
    .execute();
}
