import type { AutomaticBackup } from '@parkota/api-contract';
import type { Db } from '../../platform/db/schema';

/** A night and a day, with time for some tries. */
export const MISSED_AFTER_MS = 30 * 3600_000;

export interface History {
  /** Of every kind, newest first. The rest speak only of the nightly backups that this site made itself. */
  latest: AutomaticBackup[];
  last?: AutomaticBackup;
  lastEnded?: AutomaticBackup;
  lastWhole?: AutomaticBackup;
}

export async function readHistory(db: Db): Promise<History> {
  const all = db
    .selectFrom('backups')
    .select(['beganAt', 'state', 'kind', 'destination', 'name', 'bytes', 'hasFiles', 'isOwn', 'problem'])
    .orderBy('id', 'desc');
  const read = async (query: typeof all): Promise<AutomaticBackup[]> =>
    (await query.execute()).map((row) => ({ ...row, beganAt: row.beganAt.toISOString() }));
  const nightly = all.where('isOwn', '=', true).where('kind', '=', 'nightly');
  const lastTwo = await read(nightly.limit(2));
  const [lastWhole] = await read(nightly.where('state', '=', 'whole').limit(1));
  return {
    latest: await read(all.limit(10)),
    last: lastTwo[0],
    lastEnded: lastTwo.find(({ state }) => state !== 'running'),
    lastWhole,
  };
}

export const ageOf = ({ beganAt }: AutomaticBackup): number => Date.now() - Date.parse(beganAt);
