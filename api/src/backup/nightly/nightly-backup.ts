import type { NightlyBackup } from '@parkota/api-contract';
import { asError } from '@parkota/api-contract/rules/errors';
import { wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import { sql } from 'kysely';
import { readSettings } from '../../content/site/settings';
import type { BackupConfig } from '../../platform/config';
import type { Context } from '../../platform/context';
import type { Job } from '../../platform/jobs/job';
import { announce, INCOMPLETE, lackOf } from '../announce';
import { makeBackup } from '../make-backup';
import { ageOf, MISSED_AFTER_MS, readHistory } from './history';
import { nameOf, openShelf, outdatedOf, prefixOf } from './shelf';
import { storeEncrypted } from './store-encrypted';

const HOUR_MS = 3600_000;
const AT_HOUR = 3;
const CUT_SHORT = 'The server stopped in the middle of it.';
const FAILED = 'The nightly backup failed';

function isDue(last: NightlyBackup | undefined, { to }: BackupConfig, timeZone: string): boolean {
  if (last?.destination !== to) return true;
  // A restart may have brought the settings that mend it. One that the backup itself caused must not become a loop.
  const isBeforeStart = Date.parse(last.beganAt) < performance.timeOrigin;
  if (last.state === 'failed' && isBeforeStart && last.problem !== CUT_SHORT) return true;
  if (last.state === 'failed' || last.state === 'running') return ageOf(last) > HOUR_MS;
  const nightOf = (time: number): string =>
    wallTimeOf(new Date(time - AT_HOUR * HOUR_MS), timeZone).slice(0, 10);
  return nightOf(Date.parse(last.beganAt)) < nightOf(Date.now());
}

async function prune({ config, db }: Context, backup: BackupConfig): Promise<void> {
  const [shelf, prefix] = [openShelf(backup), prefixOf(config.siteUrl)];
  const others = await db.selectFrom('backups').select('name').where('state', '!=', 'whole').execute();
  const lacking = new Set(others.map(({ name }) => name));
  for (const name of outdatedOf(await shelf.list(prefix), prefix, lacking)) await shelf.remove(name);
  await db
    .deleteFrom('backups')
    .where('beganAt', '<', sql<Date>`now() - interval '1 year'`)
    .execute();
}

async function backUp(context: Context, backup: BackupConfig): Promise<void> {
  const { config, db, pool, storage } = context;
  const name = nameOf(prefixOf(config.siteUrl), new Date());
  const { id } = await db
    .insertInto('backups')
    .values({ destination: backup.to, name })
    .returning('id')
    .executeTakeFirstOrThrow();
  const row = db.updateTable('backups').where('id', '=', id);

  async function fallShort(title: string, problem: string, state: NightlyBackup['state']): Promise<void> {
    await row.set({ state, problem }).execute();
    await announce(context, title, problem);
  }

  try {
    const archive = makeBackup({ pool, isEmbedded: !config.databaseUrl, storage });
    const { bytes, missingFiles } = await storeEncrypted(openShelf(backup), name, backup.recipients, archive);
    await row.set({ bytes }).execute();
    if (missingFiles.length > 0) return await fallShort(INCOMPLETE, lackOf(missingFiles), 'incomplete');
  } catch (error) {
    return fallShort(FAILED, asError(error).message, 'failed');
  }
  await row.set({ state: 'whole' }).execute();
  return prune(context, backup).catch((error: unknown) =>
    fallShort(
      'Old backups could not be removed',
      `Old backups could not be removed: ${asError(error).message}`,
      'whole',
    ),
  );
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
    const {
      latest: [last],
      lastWhole,
    } = await readHistory(db);
    if (lastWhole && ageOf(lastWhole) > MISSED_AFTER_MS) {
      const cause = config.backup ? '' : ' BACKUP_TO is no longer set.';
      const problem = `The last whole one is of ${lastWhole.beganAt.slice(0, 10)}.${cause}`;
      await announce(context, 'A nightly backup was missed', problem, lastWhole.beganAt);
    }
    if (!config.backup) return;
    // Runs of a job take turns across replicas, so a backup that is still marked as running has died.
    if (last?.state === 'running') {
      await db
        .updateTable('backups')
        .set({ state: 'failed', problem: CUT_SHORT })
        .where('state', '=', 'running')
        .execute();
      await announce(context, FAILED, CUT_SHORT);
    }
    if (isDue(last, config.backup, (await readSettings(db)).timeZone)) await backUp(context, config.backup);
  },
};
