import type { ReleaseAction, ReleaseName } from '@parkota/api-contract';
import { fitFaults, type Release } from '@parkota/contract/release';
import { sql } from 'kysely';
import { adoptKinds } from '../content/documents/adopt-kinds';
import { readLiveState } from '../content/documents/addresses';
import { kindsOf, listLive } from '../content/documents/live-kinds';
import { recordAudit } from '../platform/audit/audit';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { findRelease } from './find-release';
import { buildTarget, readRetirement, refuseRetired, type BuildTarget } from './retirement';
import { endTrial } from './trials/end-trial';

const AUDIT_ACTIONS = { deploy: 'deployed', promote: 'promoted', rollback: 'rolled-back' };
const MOST_FAULTS_SHOWN = 20;
/** Who takes a step that nobody asked for. It is no team's choice, so it holds back no upgrade. */
export const HEALER = 'Parkota';

type Step = ReleaseName & { id: number; builtFor: BuildTarget };

/** The steps that no rollback has undone, apart from those of the live releases. The latest comes first. */
export function earlierSteps(db: Db): Promise<Step[]> {
  return db
    .selectFrom('releaseSteps as step')
    .innerJoin('liveReleases as live', 'live.section', 'step.section')
    .innerJoin('releases', (join) =>
      join.onRef('releases.section', '=', 'step.section').onRef('releases.version', '=', 'step.version'),
    )
    .select(['step.id', 'step.section', 'step.version', buildTarget])
    .where('step.action', '!=', 'rollback')
    .where('step.undone', '=', false)
    .whereRef('step.version', '!=', 'live.version')
    .orderBy('step.id', 'desc')
    .execute();
}

/** For each section, the step that a rollback returns to. One rollback after another goes further back. */
export async function rollbackTargets(db: Db): Promise<Step[]> {
  const whyRetired = await readRetirement(db);
  const targets = new Map<string, Step>();
  for (const step of await earlierSteps(db)) {
    if (!targets.has(step.section) && !whyRetired(step.builtFor)) targets.set(step.section, step);
  }
  return [...targets.values()];
}

export async function refuseMisfit(db: Db, release: Omit<Release, 'files'>): Promise<void> {
  await refuseRetired(db, release.version, release.manifest);
  const faults = fitFaults(release, await readLiveState(db, release.kinds));
  if (faults.length > 0) throw new HttpError(409, faults.slice(0, MOST_FAULTS_SHOWN).join('\n'));
}

/** For a start. The bundled builds and the retired releases are about to be replaced, so their routes are not in the way. */
export async function findMisfitAtStart(db: Db, name: ReleaseName): Promise<string | undefined> {
  const whyRetired = await readRetirement(db);
  const manifests = (await listLive(db))
    .filter(({ deployed, manifest }) => deployed && !whyRetired(manifest))
    .map(({ manifest }) => manifest);
  const release = { ...(await findRelease(db, name)), kinds: await kindsOf(db, name) };
  return fitFaults(release, { ...(await readLiveState(db, release.kinds)), manifests })[0];
}

/** Tabs that are open on a release need its files from the moment that it stops being live. */
export async function markUsed(db: Db, { section, version }: ReleaseName): Promise<void> {
  await db
    .updateTable('releases')
    .set({ lastUsedAt: sql`now()` })
    .where((eb) => eb.and({ section, version }))
    .execute();
}

/** False when the release was live already. Call it inside `changeSite`. */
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
  await endTrial(db, section);

  const { isBundled } = await db
    .selectFrom('releases')
    .select('isBundled')
    .where((eb) => eb.and({ section, version }))
    .executeTakeFirstOrThrow();
  // Whoever takes the build that an upgrade brought wants the next upgrade's too.
  const isChosen = action !== 'bundle' && !(action === 'promote' && isBundled);
  const live = { version, deployed: takenBy === HEALER ? (old?.deployed ?? false) : isChosen };
  await db
    .insertInto('liveReleases')
    .values({ section, ...live })
    .onConflict((conflict) => conflict.column('section').doUpdateSet(live))
    .execute();
  await adoptKinds(db, { section, version });
  await db.insertInto('releaseSteps').values({ section, version, action, takenBy }).execute();
  if (action !== 'bundle' && takenBy) {
    await recordAudit(db, { username: takenBy }, AUDIT_ACTIONS[action], `${section} ${version}`);
  }
  return true;
}
