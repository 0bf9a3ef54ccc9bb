import type { ReleaseAction, ReleaseName, ReleaseOutcome } from '@parkota/api-contract';
import { readRunningTrial } from '../../content/site/running-trial';
import { recordAudit } from '../../platform/audit/audit';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import { makeLive } from '../live';
import { endTrial } from './end-trial';

async function liveVersionOf(db: Db, section: string): Promise<string | undefined> {
  const live = await db
    .selectFrom('liveReleases')
    .select('version')
    .where('section', '=', section)
    .executeTakeFirst();
  return live?.version;
}

async function stage(db: Db, name: ReleaseName, share: number, by: string): Promise<ReleaseOutcome> {
  const { section, version } = name;
  const against = await liveVersionOf(db, section);
  if (!against) {
    throw new HttpError(
      409,
      `The section "${section}" has no live release for the other visitors. Deploy it without a share.`,
    );
  }
  if (against === version) return { ...name, changed: false };
  const running = await readRunningTrial(db);
  if (running && running.section !== section) {
    throw new HttpError(
      409,
      `The section "${running.section}" is in a trial, and a site has one at a time. Wait until its team or the owner has ended that, or deploy without a share.`,
    );
  }
  const firstId = running?.version === version ? running.firstId : null;
  if (firstId && running?.share === share) return { ...name, share, changed: false };

  await endTrial(db, section);
  await db
    .insertInto('trials')
    .values({ section, version, against, share, firstId, startedBy: by })
    .execute();
  // A team is at work on the section, so an upgrade must leave it alone.
  await db.updateTable('liveReleases').set({ deployed: true }).where('section', '=', section).execute();
  await recordAudit(db, { username: by }, 'staged', `${section} ${version}, for ${share}% of visitors`);
  return { ...name, share, changed: true };
}

/** Gives a stored release to a share of the visitors, or else to all, which ends any trial of its section. Call it inside `changeSite`. */
export async function serveRelease(
  db: Db,
  name: ReleaseName,
  { action, by, share }: { action: ReleaseAction; by: string; share?: number },
): Promise<ReleaseOutcome> {
  if (share) return stage(db, name, share, by);
  const staged = await endTrial(db, name.section);
  const changed = await makeLive(db, name, action, by);
  if (!staged || staged.version === name.version) return { ...name, changed };
  await recordAudit(db, { username: by }, 'ended-trial', `${staged.section} ${staged.version}`);
  return { ...name, changed: true, endedTrial: staged.version };
}

/**
 * During a trial a rollback only ends it, so nothing can refuse it. Undefined when the section is in none.
 * `expected` is the release that the caller means everyone to get. Call it inside `changeSite`.
 */
export async function rollBackTrial(
  db: Db,
  { section, by }: { section: string; by: string },
  expected?: string,
): Promise<ReleaseOutcome | undefined> {
  const version = await liveVersionOf(db, section);
  if (!version || (await readRunningTrial(db))?.section !== section) return undefined;
  if (expected && expected !== version) {
    throw new HttpError(409, `A trial of "${section}" has just begun. Look at its releases again.`);
  }
  return serveRelease(db, { section, version }, { action: 'rollback', by });
}
