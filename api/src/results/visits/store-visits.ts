import type { PageView } from '@parkota/api-contract';
import { OTHERS } from '@parkota/api-contract/rules/results';
import { sql } from 'kysely';
import { TODAY } from '../../content/site/site-days';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import type { Dimension, ResultTables } from '../tables';
import type { Marker } from './marks';

/** Of each dimension in a day, whatever is sent. */
export const MOST_NAMES = 300;

export interface Hit extends Pick<PageView, 'page' | 'tap'> {
  at: Date;
  /** The address and the browser's name. It is never stored. */
  visitor: string;
  source: string;
  campaign: string;
}

type Count = Omit<ResultTables['visitCounts'], 'day' | 'begunAt'>;

interface Sighting {
  dimension: Dimension;
  name: string;
  tap: Hit['tap'];
  mark: number;
}

function sightingsOf({ visitor, page, source, campaign, tap }: Hit, marker: Marker): Sighting[] {
  const markOf = (...place: string[]): number => marker.markOf(visitor, tap, ...place);
  // Someone who came by a campaign and opens a second tab has not come directly too: so these share the site's mark.
  const onSite = markOf('site');
  return [
    { dimension: 'site', name: '', tap, mark: onSite },
    { dimension: 'page', name: page, tap, mark: markOf('page', page) },
    { dimension: 'source', name: source, tap, mark: source === 'direct' ? onSite : markOf('source', source) },
    { dimension: 'campaign', name: campaign, tap, mark: campaign ? markOf('campaign', campaign) : onSite },
  ];
}

function addUp(hits: Sighting[][], fresh: Set<number>): Count[] {
  const counts = new Map<string, Count>();
  for (const sightings of hits) {
    for (const { dimension, name, tap, mark } of sightings) {
      const key = `${dimension} ${name}`;
      const count = counts.get(key) ?? { dimension, name, visitors: 0, views: 0, calls: 0, chats: 0 };
      counts.set(key, count);
      if (!tap) count.views++;
      if (fresh.has(mark)) count[tap ? (tap === 'call' ? 'calls' : 'chats') : 'visitors']++;
    }
    for (const { mark } of sightings) fresh.delete(mark);
  }
  return [...counts.values()];
}

const ADD_TO_EXISTING = sql`on conflict (dimension, day, name) do update set
  visitors = visit_counts.visitors + excluded.visitors, views = visit_counts.views + excluded.views,
  calls = visit_counts.calls + excluded.calls, chats = visit_counts.chats + excluded.chats`;

/** The most visited names stay, and of equals the newest: so invented ones cannot take a real campaign's place. */
async function foldRareNames(transaction: Db, day: string): Promise<void> {
  await sql`
    with ranked as (
      select dimension, name, row_number() over (partition by dimension order by visitors desc, begun_at desc) as place
      from visit_counts where dimension in ('page', 'source', 'campaign') and day = ${day} and name <> ${OTHERS}
    ), folded as (
      delete from visit_counts rare using ranked
      where place > ${MOST_NAMES} and (rare.dimension, rare.day, rare.name) = (ranked.dimension, ${day}, ranked.name)
      returning rare.*
    )
    insert into visit_counts
    select dimension, day, ${OTHERS}, sum(visitors), sum(views), sum(calls), sum(chats) from folded group by 1, 2
    ${ADD_TO_EXISTING}
  `.execute(transaction);
}

/** Adds a few hundred hits of one day to its counts. */
export async function storeVisits(transaction: Db, day: string, hits: Hit[], marker: Marker): Promise<void> {
  if (hits.length === 0) return;
  const sightings = hits.map((hit) => sightingsOf(hit, marker));
  const counts = addUp(sightings, await marker.leave(sightings.flat().map(({ mark }) => mark)));
  await sql`
    insert into visit_counts
    select dimension, ${day}::date, name, visitors, views, calls, chats
    from json_populate_recordset(null::visit_counts, ${JSON.stringify(counts)}::text::json)
    ${ADD_TO_EXISTING}
  `.execute(transaction);
  await foldRareNames(transaction, day);
}

/** An hour late, so that no replica still holds a hit of yesterday. After this, nothing tells who visited. */
export const forgetVisitors: Job = {
  name: 'forget-visitors',
  title: 'Forgetting yesterday’s visitors',
  dailyAt: 1,
  async run({ lowPriorityDb }) {
    await lowPriorityDb.deleteFrom('visitSalts').where('day', '<', TODAY).execute();
    await lowPriorityDb.deleteFrom('visitMarks').where('day', '<', TODAY).execute();
  },
};
