import type { AutomaticBackup } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import { wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import { readSettings } from '../../content/site/settings';
import type { Context } from '../../platform/context';
import type { Job } from '../../platform/jobs/job';
import { isSendingHeld } from '../../platform/jobs/sending-hold';
import { announce } from '../announce';
import { ageOf, MISSED_AFTER_MS, readHistory } from './history';
import { nightlyName } from './names';
import { announceOutcome, outcomeOf } from './outcome';
import { placeInDataFolder, placeFor, type Place } from './place';
import { makeRoom, prune } from './prune';
import { storeBackup, type Stored } from './store-backup';

const HOUR_MS = 3600_000;
const AT_HOUR = 3;
const CUT_SHORT = 'The server stopped in the middle of it.';
const FAILED = 'The nightly backup failed';
const NOT_PRUNED = 'Old backups could not be removed';

function isDue(last: AutomaticBackup | undefined, place: Place, timeZone: string): boolean {
  // Each replica has a data folder of its own, and one backup a night is enough for them all.
  if (!last || (!place.isInDataFolder && last.destination !== place.to)) return true;
  // A restart may have brought the settings that mend it. One that the backup itself caused must not become a loop.
  const isBeforeStart = Date.parse(last.beganAt) < performance.timeOrigin;
  if (last.state === 'failed' && isBeforeStart && last.problem !== CUT_SHORT) return true;
  if (last.state === 'failed') return ageOf(last) > HOUR_MS;
  const nightOf = (time: number): string =>
    wallTimeOf(new Date(time - AT_HOUR * HOUR_MS), timeZone).slice(0, 10);
  return nightOf(Date.parse(last.beganAt)) < nightOf(Date.now());
}

async function backUp(context: Context, place: Place, mayRemove: boolean): Promise<void> {
  const { config, db } = context;
  const name = nightlyName(config, new Date());
  // The row comes first, so that whatever a crash leaves is known to be this site's.
  const { id } = await db
    .insertInto('backups')
    .values({ destination: place.to, name })
    .returning('id')
    .executeTakeFirstOrThrow();
  const row = db.updateTable('backups').where('id', '=', id);

  async function store(): Promise<Stored> {
    if (mayRemove && place.isInDataFolder) await makeRoom(db, place);
    return storeBackup(context, place, name);
  }

  const outcome = await outcomeOf(store());
  await row.set(outcome).execute();
  await announceOutcome(context, outcome, FAILED);
  if (outcome.state !== 'whole' || !mayRemove) return;
  try {
    await prune(db, place, placeInDataFolder(config));
  } catch (error) {
    const problem = `${NOT_PRUNED}: ${asError(error).message}`;
    await row.set({ problem }).execute();
    await announce(context, NOT_PRUNED, problem);
  }
}

/**
 * Looks each minute whether tonight's backup is still to be made, so one that was missed while the site was down is
 * made at its start, and one that failed is tried again within the hour.
 */
export const nightlyBackupJob: Job = {
  name: 'nightly-backup',
  everyMinute: true,
  timeoutSeconds: 3 * 3600,
  async run(context) {
    const { config, db } = context;
    const { last, lastEnded, lastWhole } = await readHistory(db);
    if (lastWhole && ageOf(lastWhole) > MISSED_AFTER_MS) {
      const problem = `The last whole one is of ${lastWhole.beganAt.slice(0, 10)}.`;
      await announce(context, 'A nightly backup was missed', problem, lastWhole.beganAt);
    }
    // Runs of a job take turns across replicas, so a backup that is still marked as running has died.
    const hasDied = last?.state === 'running';
    // One restart is no trouble, and the backup is begun again. Twice in a row, the backup may be the cause.
    const hasDiedAgain = hasDied && lastEnded?.problem === CUT_SHORT;
    if (hasDied) {
      await db
        .updateTable('backups')
        .set({ state: 'failed', problem: CUT_SHORT })
        .where('state', '=', 'running')
        .execute();
    }
    if (hasDiedAgain) {
      await announce(context, FAILED, CUT_SHORT);
      return;
    }
    const isUnconfirmed = await isSendingHeld(db);
    const place = placeFor(config, isUnconfirmed);
    if (hasDied || isDue(last, place, (await readSettings(db)).timeZone))
      await backUp(context, place, !isUnconfirmed);
  },
};
