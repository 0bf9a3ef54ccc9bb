import type { MenuNeeds } from '@parkota/api-contract';
import { readHistory } from '../backup/automatic/history';
import { placeFor } from '../backup/automatic/place';
import { hasDemos } from '../desk/demos/read-classes';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { hasFailed } from '../platform/jobs/failed-work';
import { isSendingHeld } from '../platform/jobs/sending-hold';
import { judgeBackups } from './backup-findings';
import { judgeDataDisk } from './check-up';

/**
 * Read for every screen of the owner's, so it tries no store. A problem is something that has gone wrong: what was
 * never set up is listed in "Before you launch".
 */
export async function readMenuNeeds({ config, db }: Pick<Context, 'config' | 'db'>): Promise<MenuNeeds> {
  const found = await db
    .selectNoFrom((eb) => {
      const troubles = eb
        .selectFrom('notices')
        .select('id')
        .where('isTrouble', '=', true)
        .where('isDismissed', '=', false);
      return [
        eb
          .or([
            eb.exists(eb.selectFrom('deployTokens').select('id')),
            eb.exists(eb.selectFrom('releases').select('version').where('createdBy', 'is not', null)),
          ])
          .as('hasTeam'),
        eb.exists(troubles.where('path', '=', '/admin/releases')).as('hasReleaseNotice'),
        eb.exists(troubles.where('path', '=', '/admin/server')).as('hasServerNotice'),
        eb.exists(eb.selectFrom('jobs').select('id').where(hasFailed)).as('hasFailedWork'),
      ];
    })
    .executeTakeFirstOrThrow();
  const verdicts = [
    judgeBackups(placeFor(config, await isSendingHeld(db)), await readHistory(db)),
    await judgeDataDisk(config),
  ];
  return {
    hasTeam: Boolean(found.hasTeam),
    hasReleaseProblem: Boolean(found.hasReleaseNotice),
    hasServerProblem: Boolean(found.hasServerNotice) || verdicts.some(([level]) => level === 'serious'),
    hasFailedWork: Boolean(found.hasFailedWork),
    hasDemos: await hasDemos(db),
  };
}

/** The server's state is the owner's alone. */
export async function readCounsellorsNeeds(db: Db): Promise<MenuNeeds> {
  const none = { hasTeam: false, hasReleaseProblem: false, hasServerProblem: false, hasFailedWork: false };
  return { ...none, hasDemos: await hasDemos(db) };
}
