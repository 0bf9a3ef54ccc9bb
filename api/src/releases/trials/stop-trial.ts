// The ways in which a trial ends with nobody asking.
import type { ReleaseName } from '@parkota/api-contract';
import { sql } from 'kysely';
import { readRunningTrial } from '../../content/site/running-trial';
import { tellOwner } from '../../messages/tell-owner';
import { recordAudit } from '../../platform/audit/audit';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { findRelease } from '../find-release';
import { HEALER } from '../live';
import { readRetirement } from '../retirement';
import { pauseReason } from '../trust';
import { endTrial } from './end-trial';

type Site = Pick<Context, 'config' | 'db' | 'jobs'>;

export async function isStaged(db: Db, { section, version }: ReleaseName): Promise<boolean> {
  const trial = await readRunningTrial(db);
  return trial?.section === section && trial.version === version;
}

async function stopTrial(
  { db, jobs }: Site,
  { section, version }: ReleaseName,
  reason: string,
): Promise<void> {
  await endTrial(db, section);
  await recordAudit(db, { username: HEALER }, 'ended-trial', `${section} ${version}`);
  await tellOwner(db, jobs, {
    key: `trial-ended:${section}:${version}:${Date.now()}`,
    title: `The trial of "${section}" was ended`,
    text: [
      `The staged release ${version} of "${section}" is no longer served, and every visitor gets the live one. No content or lead has changed.`,
      `Why: ${reason}`,
      "Please pass this on to the section's team.",
    ].join('\n\n'),
    path: '/admin/releases',
    isTrouble: true,
  });
}

/** False when the release is not staged. Call it inside `changeSite`. */
export async function stopFailedTrial(site: Site, name: ReleaseName, reason: string): Promise<boolean> {
  if (!(await isStaged(site.db, name))) return false;
  await site.db
    .updateTable('releases')
    .set({ healedAt: sql`now()`, healedBecause: reason })
    .where((eb) => eb.and(name))
    .execute();
  await stopTrial(site, name, reason);
  return true;
}

/** Ends the trial of a release that is now retired, or no longer trusted. Call it inside `changeSite`. */
export async function stopUnfitTrial(site: Site): Promise<void> {
  const trial = await readRunningTrial(site.db);
  if (!trial) return;
  const { manifest, isTrusted } = await findRelease(site.db, trial);
  const risk = pauseReason(site.config, { section: trial.section, isTrusted });
  const reason = risk
    ? `It came by a token that is not trusted, or has been revoked. ${risk}`
    : (await readRetirement(site.db))(manifest);
  if (reason) await stopTrial(site, trial, reason);
}
