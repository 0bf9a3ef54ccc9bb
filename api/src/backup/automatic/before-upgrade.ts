import { createHash } from 'node:crypto';
import { migrations } from '../../migrations';
import type { Context } from '../../platform/context';
import { isSendingHeld } from '../../platform/jobs/sending-hold';
import { listMigrations, listTables, select } from '../describe-database';
import { borrowing } from '../snapshot';
import { isDraftOf, upgradeName } from './names';
import { announceOutcome, outcomeOf, type Outcome } from './outcome';
import { placeFor, placeInDataFolder, type Place } from './place';
import { storeBackup, type Stored } from './store-backup';

type UpgradeBackup = Outcome & { name: string; destination: string; beganAt: Date };

/**
 * The times at which its migrations ran belong to one database at one version, and a restored copy has its own. So a
 * start that fails and is repeated replaces its own backup, and never piles them up or replaces another's.
 */
async function markOfDatabase({ pool }: Context): Promise<string> {
  const runs = await select(borrowing(pool), 'select name, timestamp from kysely_migration order by name');
  return createHash('sha256').update(JSON.stringify(runs)).digest('hex').slice(0, 12);
}

async function isUnconfirmed({ db, pool }: Context): Promise<boolean> {
  const tables = await listTables(borrowing(pool));
  return tables.some(({ name }) => name === 'sending_hold') && isSendingHeld(db);
}

async function storeAfresh(context: Context, place: Place, name: string): Promise<Stored> {
  const files = await place.storage.list(name).catch(() => []);
  for (const draft of files.filter((file) => isDraftOf(name, file))) await place.storage.remove(draft);
  return storeBackup(context, place, name);
}

/**
 * Backs up a database that is about to be migrated, in its old shape, which the older Parkota can restore. On a
 * server, the caller holds the start lock. A failure is told and does not keep the site down.
 */
export async function backUpBeforeUpgrade(context: Context): Promise<UpgradeBackup | undefined> {
  const { config, pool } = context;
  const applied = await listMigrations(borrowing(pool));
  const isOlder =
    applied.every((name) => name in migrations) && applied.length < Object.keys(migrations).length;
  if (applied.length === 0 || !isOlder) return undefined;

  console.error('Backing up before the database is upgraded…');
  const name = upgradeName(config, await markOfDatabase(context));
  const beganAt = new Date();
  const tryIn = async (place: Place): Promise<UpgradeBackup> => {
    const outcome = await outcomeOf(storeAfresh(context, place, name));
    const line = outcome.state === 'failed' ? 'Could not back up to' : `Backed up as ${name} in`;
    console.error(`${line} ${place.to}. ${outcome.problem ?? ''}`.trim());
    return { ...outcome, name, beganAt, destination: place.to };
  };
  const place = placeFor(config, await isUnconfirmed(context));
  const backup = await tryIn(place);
  return backup.state === 'failed' && !place.isInDataFolder ? tryIn(placeInDataFolder(config)) : backup;
}

/** Call it after the migration: the old tables may have no place for it. */
export async function recordUpgradeBackup(context: Context, backup: UpgradeBackup): Promise<void> {
  await context.db
    .insertInto('backups')
    .values({ ...backup, kind: 'upgrade' })
    .execute();
  await announceOutcome(context, backup, 'The site was upgraded without a backup');
}
