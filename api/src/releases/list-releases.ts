import type { ReleaseName, StoredRelease } from '@parkota/api-contract';
import { readRunningTrial } from '../content/site/running-trial';
import type { Context } from '../platform/context';
import { readFailures } from './failures';
import { rollbackTargets } from './live';
import { runningPreviews } from './previews';
import { buildTarget, readRetirement } from './retirement';
import { readFigures } from './trials/figures';
import { pauseReason } from './trust';

/** Of one section or of all, each section's newest first. */
export async function listReleases(context: Context, section?: string): Promise<StoredRelease[]> {
  const { db } = context;
  const rows = await db
    .selectFrom('releases')
    .leftJoinLateral(
      (eb) =>
        eb
          .selectFrom('releaseSteps as step')
          .select(['action', 'takenBy', 'takenAt'])
          .whereRef('step.section', '=', 'releases.section')
          .whereRef('step.version', '=', 'releases.version')
          .orderBy('id', 'desc')
          .limit(1)
          .as('last'),
      (join) => join.onTrue(),
    )
    .select(['section', 'version', 'createdAt', 'createdBy', 'bytes', 'scriptBytes', 'isTrusted'])
    .select(['action', 'takenBy', 'takenAt', 'isBundled', 'healedAt', 'healedBecause'])
    .select('browserFaults')
    .select(buildTarget)
    .where((eb) => eb.and(section ? { section } : {}))
    .orderBy('section')
    .orderBy('createdAt', 'desc')
    .execute();
  const live = await db.selectFrom('liveReleases').selectAll().execute();
  const whyRetired = await readRetirement(db);
  const targets = await rollbackTargets(db);
  const failuresOf = await readFailures(db, section);
  const previews = await runningPreviews(context, section ? { section } : {});
  const figuresOf = await readFigures(db, section);
  const running = await readRunningTrial(db);

  function isHeldBack(bundled: (typeof rows)[number]): boolean {
    const version = live.find((name) => name.section === bundled.section)?.version;
    const holder = rows.find((row) => row.section === bundled.section && row.version === version);
    if (!holder || bundled.healedAt) return false;
    return whyRetired(holder.builtFor) !== undefined || holder.createdAt < bundled.createdAt;
  }

  return rows.map((stored) => {
    const { action, takenBy, takenAt, builtFor, isBundled, healedAt, healedBecause, ...row } = stored;
    const isThis = (name: ReleaseName): boolean =>
      name.section === row.section && name.version === row.version;
    const preview = previews.find(isThis);
    const isLive = live.some(isThis);
    const trial = running?.section === row.section ? running : undefined;
    const stagedShare = trial?.share ?? 0;
    return {
      ...row,
      ...figuresOf(row),
      live: isLive,
      share: isLive ? 100 - stagedShare : trial && isThis(trial) ? stagedShare : 0,
      createdAt: row.createdAt.toISOString(),
      wentLive: action && takenAt && { action, by: takenBy, at: takenAt.toISOString() },
      retiredBecause: whyRetired(builtFor) ?? null,
      rollbackTarget: trial ? isLive : targets.some(isThis),
      previewPath: preview?.path ?? '',
      previewEndsAt: preview?.endsAt ?? null,
      untrustedBecause: pauseReason(context.config, row) ?? null,
      failures: failuresOf(row),
      rolledBack: healedAt && { at: healedAt.toISOString(), reason: healedBecause ?? '' },
      heldBack: isBundled && isHeldBack(stored),
    };
  });
}
