import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { visibleLeads } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { countRows, type Tallies } from '../views/tallies';
import { noneOf, OTHER_NEXT_STEPS } from './next-steps';
import { IS_DUE_TODAY, IS_NEW, isTheirsToday, REASONS } from './reasons';

/** How many leads meet any of the conditions. Each is counted by itself, so that each uses its own index. */
async function countAny(
  db: Db,
  viewer: Viewer,
  among: RawBuilder<SqlBool>,
  conditions: RawBuilder<SqlBool>[],
): Promise<number> {
  let count = 0;
  for (const [place, holds] of conditions.entries()) {
    const first = sql<SqlBool>`${among} and (${holds}) and ${noneOf(conditions.slice(0, place))}`;
    count += await countRows(db, visibleLeads(db, viewer).where(first));
  }
  return count;
}

/** The sizes of Today and of Gone quiet. The new and the quiet, who may be most of the desk, come from the tallies. */
export async function countTodayAndQuiet(
  db: Db,
  viewer: Viewer,
  tally: Tallies,
): Promise<{ today: number; quiet: number }> {
  const theirs = isTheirsToday(viewer);
  const own = (standing: string): number => tally.of(`${standing}:${viewer.id}`);
  const nobodys = viewer.seesAllLeads ? tally.of('new:0') : 0;
  const fresh = viewer.role === 'owner' ? tally.ofAll('new:') : own('new') + nobodys;
  const due = await countAny(db, viewer, theirs, [IS_DUE_TODAY]);
  const others = await countAny(
    db,
    viewer,
    sql`${theirs} and ${noneOf([IS_NEW, IS_DUE_TODAY])}`,
    REASONS.filter(({ isByStanding }) => !isByStanding).map(({ holds }) => holds),
  );
  const idle = viewer.seesAllLeads ? tally.ofAll('quiet:') : own('quiet');
  const busy = await countAny(db, viewer, sql`leads.standing = 'quiet'`, OTHER_NEXT_STEPS);
  return { today: fresh + due + others, quiet: idle - busy };
}
