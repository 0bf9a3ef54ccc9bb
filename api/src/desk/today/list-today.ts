import type { TodayItem, TodayList } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { visibleLeads } from '../../leads/load-leads';
import type { Viewer } from '../../leads/viewer';
import type { Site } from '../../messages/channel';
import type { Db } from '../../platform/db/schema';
import { readRowBookings } from '../demos/in-today';
import { draftSteps, readStepWriter } from '../plans/draft-steps';
import { prepareToShow } from '../show-leads';
import { readTallies } from '../views/tallies';
import { countTodayAndQuiet } from './counts';
import { findToday } from './find-today';
import { isTheirsToday } from './reasons';

async function readLastNotes(db: Db, ids: number[]): Promise<Map<number, TodayItem['lastNote']>> {
  if (ids.length === 0) return new Map();
  const notes = await db
    .selectFrom('leadHistory')
    .distinctOn('leadId')
    .select(['leadId', 'note', 'author', 'createdAt'])
    .where('leadId', 'in', ids)
    .where('kind', '=', 'note')
    .where('note', 'is not', null)
    .$narrowType<{ note: string }>()
    .orderBy('leadId')
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return new Map(
    notes.map(({ leadId, note, author, createdAt }) => [
      leadId,
      { text: cutText(note, 300), author, createdAt: createdAt.toISOString() },
    ]),
  );
}

export async function listToday(
  site: Site,
  page: { limit: number; cursor?: string },
  viewer: Viewer,
): Promise<TodayList> {
  const { db } = site;
  const { rows, next } = await findToday(db, visibleLeads(db, viewer).where(isTheirsToday(viewer)), page);
  const { today: total, quiet } = await countTodayAndQuiet(db, viewer, await readTallies(db));
  const show = await prepareToShow(db, rows);
  const notes = await readLastNotes(
    db,
    rows.map(({ id }) => id),
  );
  const planned = rows.filter(
    ({ reason, planDueAt }) => planDueAt && ['follow-up', 'later'].includes(reason),
  );
  const drafts =
    planned.length > 0 ? await draftSteps(site, await readStepWriter(site, planned), planned) : [];
  const bookings = await readRowBookings(
    site,
    rows.map(({ id }) => id),
  );
  const items = rows.map((row) => ({
    lead: show(row),
    reason: row.reason,
    at: row.sortedAt.toISOString(),
    detail: row.detail,
    booking: bookings.get(row.id) ?? null,
    lastNote: notes.get(row.id) ?? null,
    message: drafts.find(({ leadId }) => leadId === row.id) ?? null,
  }));
  return { items, total, next, quiet };
}
