import type { FailureReport, ReleaseFailure, ReleaseName } from '@parkota/api-contract';
import { sql } from 'kysely';
import { readRunningTrial } from '../content/site/running-trial';
import { tellOwner } from '../messages/tell-owner';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { addReleaseCounts } from '../results/visits/release-counts';
import { isStaged } from './trials/stop-trial';

/** Of each place, so that forged reports from browsers push out none of the server's. */
const MOST_KEPT = 20;

const WORDS = {
  server: 'has failed to make a page. Visitors who ask for it are offered your phone number instead.',
  browser: "has failed in a visitor's browser, so a button or a form may not work.",
};

/** False for a release that is not stored. */
async function countFailure(db: Db, report: FailureReport): Promise<boolean> {
  const { section, version, place, address, message, stack, count } = report;
  const stored = await db
    .selectFrom('releases')
    .select('version')
    .where((eb) => eb.and({ section, version }))
    .executeTakeFirst();
  if (!stored) return false;
  await db
    .insertInto('releaseFailures')
    .values({ section, version, place, address, message, stack, count })
    .onConflict((conflict) =>
      conflict.columns(['section', 'version', 'place', 'address', 'message']).doUpdateSet({
        stack,
        count: sql`least(release_failures.count + ${count}, 1000000000)`,
        lastAt: sql`now()`,
      }),
    )
    .execute();
  await sql`
    delete from release_failures where ctid in (
      select ctid from release_failures where (section, version, place) = (${section}, ${version}, ${place})
      order by last_at desc offset ${MOST_KEPT}
    )`.execute(db);
  const trial = await readRunningTrial(db);
  const trialId = trial?.section === section ? trial.id : 0;
  await addReleaseCounts(db, [{ section, version, trialId, measure: `${place}-errors`, value: 0, count }]);
  return true;
}

/** Once for a release and a place. The report's own words stay out of it, since anyone may have written them. */
export async function alertOwner(
  { db, jobs }: Context,
  { section, version, place }: FailureReport,
): Promise<void> {
  const live = await db
    .selectFrom('liveReleases')
    .select('version')
    .where((eb) => eb.and({ section, version }))
    .executeTakeFirst();
  if (!live && !(await isStaged(db, { section, version }))) return;
  await tellOwner(db, jobs, {
    key: `failure:${section}:${version}:${place}`,
    title: `A page of the section "${section}" has failed`,
    text: `The release ${version} of "${section}" ${WORDS[place]} Releases has the details for its team, and a button to roll it back.`,
    path: '/admin/releases',
    isTrouble: true,
  });
}

export async function recordFailures(context: Context, reports: FailureReport[]): Promise<void> {
  for (const report of reports) {
    if (!(await countFailure(context.lowPriorityDb, report))) continue;
    // What fails in React alone is mostly a translator or an extension that has rewritten the page.
    if (report.place === 'browser' && report.isInSection) await alertOwner(context, report);
  }
}

/** Reads them once, and gives them by release. */
export async function readFailures(db: Db, only?: string): Promise<(name: ReleaseName) => ReleaseFailure[]> {
  const rows = await db
    .selectFrom('releaseFailures')
    .selectAll()
    .where((eb) => eb.and(only ? { section: only } : {}))
    .orderBy('lastAt', 'desc')
    .execute();
  const byRelease = new Map<string, ReleaseFailure[]>();
  for (const { section, version, lastAt, ...failure } of rows) {
    const key = `${section} ${version}`;
    byRelease.set(key, [...(byRelease.get(key) ?? []), { ...failure, lastAt: lastAt.toISOString() }]);
  }
  return ({ section, version }) => byRelease.get(`${section} ${version}`) ?? [];
}
