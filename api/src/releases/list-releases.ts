import type { ReleaseName, StoredRelease } from '@parkota/api-contract';
import { DOCUMENTS_CONTRACT } from '@parkota/contract/release';
import { PREVIEW_PATH } from '@parkota/contract/shell';
import { sql } from 'kysely';
import { readKinds } from '../content/documents/live-kinds';
import type { Db } from '../platform/db/schema';
import { rollbackTargets } from './live';

export function previewPathOf({ previewKey }: { previewKey: string }): string {
  return `${PREVIEW_PATH}/${previewKey}`;
}

/** Of one section or of all, each section's newest first. */
export async function listReleases(db: Db, section?: string): Promise<StoredRelease[]> {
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
    .select(['section', 'version', 'createdAt', 'createdBy', 'bytes', 'scriptBytes', 'previewKey'])
    .select(['action', 'takenBy', 'takenAt'])
    .select(sql<number>`(manifest ->> 'contract')::int`.as('contract'))
    .where((eb) => eb.and(section ? { section } : {}))
    .orderBy('section')
    .orderBy('createdAt', 'desc')
    .execute();
  const live = await db.selectFrom('liveReleases').selectAll().execute();
  const withKinds = new Set((await readKinds(db)).map((kind) => kind.section));
  const targets = await rollbackTargets(db);

  return rows.map(({ action, takenBy, takenAt, previewKey, contract, ...row }) => {
    const isThis = (name: ReleaseName): boolean =>
      name.section === row.section && name.version === row.version;
    return {
      ...row,
      live: live.some(isThis),
      createdAt: row.createdAt.toISOString(),
      wentLive: action && takenAt && { action, by: takenBy, at: takenAt.toISOString() },
      hidesEdits: contract < DOCUMENTS_CONTRACT && withKinds.has(row.section),
      rollbackTarget: targets.some(isThis),
      previewPath: previewPathOf({ previewKey }),
    };
  });
}
