import type { ReleaseAction, ReleaseName } from '@parkota/api-contract';
import { claimFaults, type Manifest } from '@parkota/contract/release';
import { sql } from 'kysely';
import { recordAudit } from '../platform/audit/audit';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';

const AUDIT_ACTIONS = { deploy: 'deployed', promote: 'promoted', rollback: 'rolled-back' };

/** Changes to releases take turns across all replicas, so that two sections cannot both win one route. */
export function changeReleases<Result>(
  db: Db,
  change: (transaction: Db) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtext('releases'))`.execute(transaction);
    return change(transaction);
  });
}

export function listLive(db: Db): Promise<(ReleaseName & { manifest: Manifest; deployed: boolean })[]> {
  return db
    .selectFrom('liveReleases as live')
    .innerJoin('releases', (join) =>
      join.onRef('releases.section', '=', 'live.section').onRef('releases.version', '=', 'live.version'),
    )
    .select(['live.section', 'live.version', 'live.deployed', 'releases.manifest'])
    .execute();
}

/** For each section, the step that a rollback returns to. One rollback after another goes further back. */
export function rollbackTargets(db: Db): Promise<(ReleaseName & { id: number })[]> {
  return db
    .selectFrom('releaseSteps as step')
    .innerJoin('liveReleases as live', 'live.section', 'step.section')
    .distinctOn('step.section')
    .select(['step.id', 'step.section', 'step.version'])
    .where('step.action', '!=', 'rollback')
    .where('step.undone', '=', false)
    .whereRef('step.version', '!=', 'live.version')
    .orderBy('step.section')
    .orderBy('step.id', 'desc')
    .execute();
}

export async function refuseTakenRoutes(db: Db, manifest: Manifest): Promise<void> {
  const live = (await listLive(db)).map((release) => release.manifest);
  const faults = claimFaults(manifest, live);
  if (faults.length > 0) throw new HttpError(409, faults.join('\n'));
}

/** Tabs that are open on a release need its files from the moment that it stops being live. */
export async function markUsed(db: Db, { section, version }: ReleaseName): Promise<void> {
  await db
    .updateTable('releases')
    .set({ lastUsedAt: sql`now()` })
    .where((eb) => eb.and({ section, version }))
    .execute();
}

/** False when the release was live already. Call it inside `changeReleases`. */
export async function makeLive(
  db: Db,
  { section, version }: ReleaseName,
  action: ReleaseAction,
  takenBy: string | null,
): Promise<boolean> {
  const old = await db
    .selectFrom('liveReleases')
    .selectAll()
    .where('section', '=', section)
    .executeTakeFirst();
  if (old?.version === version) return false;
  if (old) await markUsed(db, old);

  const live = { version, deployed: action !== 'bundle' };
  await db
    .insertInto('liveReleases')
    .values({ section, ...live })
    .onConflict((conflict) => conflict.column('section').doUpdateSet(live))
    .execute();
  await db.insertInto('releaseSteps').values({ section, version, action, takenBy }).execute();
  if (action !== 'bundle' && takenBy) {
    await recordAudit(db, { username: takenBy }, AUDIT_ACTIONS[action], `${section} ${version}`);
  }
  return true;
}
