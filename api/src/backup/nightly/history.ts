import type { NightlyBackup } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';

/** A night and a day, with time for some tries. */
export const MISSED_AFTER_MS = 30 * 3600_000;

export interface History {
  /** Newest first. */
  latest: NightlyBackup[];
  lastWhole?: NightlyBackup;
}

export async function readHistory(db: Db): Promise<History> {
  const all = db
    .selectFrom('backups')
    .select(['beganAt', 'state', 'destination', 'name', 'bytes', 'problem'])
    .orderBy('id', 'desc');
  const read = async (query: typeof all): Promise<NightlyBackup[]> =>
    (await query.execute()).map((row) => ({ ...row, beganAt: row.beganAt.toISOString() }));
  const [lastWhole] = await read(all.where('state', '=', 'whole').limit(1));
  return { latest: await read(all.limit(10)), lastWhole };
}

export const ageOf = ({ beganAt }: NightlyBackup): number => Date.now() - Date.parse(beganAt);
