import type { ReleaseName } from '@parkota/api-contract';
import { sql } from 'kysely';
import { changeSite } from '../content/documents/addresses';
import { listLive } from '../content/documents/live-kinds';
import { readRunningTrial } from '../content/site/running-trial';
import type { Context } from '../platform/context';
import type { Job } from '../platform/jobs/job';
import { removeStored } from '../platform/storage/remove-stored';
import { rollbackTargets } from './live';
import { archiveKey } from './store-release';

const KEPT_DAYS = 30;

/** One to a transaction, so that a store that fails midway leaves no row without its archive. */
function pruneOne({ db, storage }: Context): Promise<ReleaseName | undefined> {
  return changeSite(db, async (transaction) => {
    const live = await listLive(transaction);
    const staged = await readRunningTrial(transaction);
    const needed = [...live, ...(staged ? [staged] : []), ...(await rollbackTargets(transaction))].map(
      archiveKey,
    );
    const old = await transaction
      .selectFrom('releases')
      .select(['section', 'version'])
      .where('isBundled', '=', false)
      .where('lastUsedAt', '<', sql<Date>`now() - make_interval(days => ${KEPT_DAYS})`)
      .execute();
    const name = old.find((candidate) => !needed.includes(archiveKey(candidate)));
    if (!name) return undefined;
    await transaction
      .deleteFrom('releases')
      .where((eb) => eb.and(name))
      .execute();
    await removeStored({ db: transaction, storage }, archiveKey(name));
    return name;
  });
}

/** Deletes releases that have been out of use for 30 days, but never the one that a rollback would need. */
export const pruneReleases: Job = {
  name: 'prune-releases',
  dailyAt: 3,
  async run(context) {
    while (await pruneOne(context));
  },
};
