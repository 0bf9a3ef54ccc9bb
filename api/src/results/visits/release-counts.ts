import type { PageView, ReleaseName } from '@parkota/api-contract';
import { VITALS, type Side } from '@parkota/api-contract/rules/trials';
import { sql } from 'kysely';
import type { LRUCache } from 'lru-cache';
import { startOfDay } from '../../content/site/site-days';
import type { Db } from '../../platform/db/schema';
import type { Counted, ResultTables } from '../tables';
import type { Marker } from './marks';

const LARGEST_VALUE = 60_000;

/** A visitor has seen a page of a release, reported its vitals, or sent an enquiry. */
export interface ReleaseHit extends Partial<ReleaseName>, Pick<PageView, 'vitals'> {
  at: Date;
  /** The address and the browser's name. It is never stored. */
  visitor: string;
  side?: Side;
  /** It is never stored either: it only tells whether the enquiry was spam, or a repeat. */
  enquiryId?: string;
}

type Count = ResultTables['releaseCounts'];
type Place = Pick<Count, 'section' | 'version' | 'trialId'>;

/** To two significant digits, so that a vital has at most 331 rows, whatever is sent. */
export function storedValue(vital: (typeof VITALS)[number], reported: number): number {
  const whole = Math.round(Math.min(vital === 'cls' ? reported * 1000 : reported, LARGEST_VALUE));
  return Number(whole.toPrecision(2));
}

/** Counts of a release that is not stored are dropped. */
export async function addReleaseCounts(db: Db, counts: Count[]): Promise<void> {
  if (counts.length === 0) return;
  await sql`
    insert into release_counts
    select section, version, "trialId", measure, value, sum(count)
    from json_to_recordset(${JSON.stringify(counts)}::text::json)
      as added (section text, version text, "trialId" integer, measure text, value integer, count integer)
    join releases using (section, version)
    group by 1, 2, 3, 4, 5
    on conflict (section, version, trial_id, measure, value)
    do update set count = least(release_counts.count::bigint + excluded.count, 1000000000)
  `.execute(db);
}

/** Those that are no spam, and their lead's first form of the day. */
async function readRealEnquiries(db: Db, day: string, hits: ReleaseHit[]): Promise<Set<string>> {
  const ids = hits.flatMap(({ enquiryId }) => enquiryId ?? []);
  if (ids.length === 0) return new Set();
  const rows = await db
    .selectFrom('enquiries')
    .select('id')
    .where('id', 'in', ids)
    .where('spamReason', 'is', null)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('enquiries as earlier')
            .select('earlier.id')
            .whereRef('earlier.leadId', '=', 'enquiries.leadId')
            .whereRef('earlier.serial', '<', 'enquiries.serial')
            .where('earlier.channel', '=', 'form')
            .where('earlier.createdAt', '>=', startOfDay(day)),
        ),
      ),
    )
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/**
 * Each visitor counts once a day for a release, in each measure. Vitals and enquiries count only for those who have seen it.
 * The marks of `enquirers` stay in memory: a stored one would tell whose visit goes with the day's enquiry.
 */
export async function storeReleaseHits(
  transaction: Db,
  day: string,
  hits: ReleaseHit[],
  marker: Marker,
  enquirers: LRUCache<number, true>,
): Promise<void> {
  const [first] = hits;
  if (!first) return;
  const trials = await transaction
    .selectFrom('trials')
    .selectAll()
    .where((eb) => eb('endedAt', 'is', null).or('endedAt', '>', first.at))
    .execute();

  /** A trial counts only those who were drawn for it, and got the release of their side. */
  function placeOf({ at, side }: ReleaseHit, { section, version }: ReleaseName): Place {
    const trial = trials.find(({ id, endedAt }) => id === side?.trialId && (!endedAt || endedAt > at));
    const isInTrial =
      trial?.section === section && trial[side?.name === 'new' ? 'version' : 'against'] === version;
    return { section, version, trialId: isInTrial ? trial.id : 0 };
  }

  const views: (Count & { mark: number })[] = [];
  const deeds: (Count & { mark: number; viewMark: number })[] = [];
  function note(hit: ReleaseHit, release: ReleaseName, measure: Counted, value = 0): void {
    const place = placeOf(hit, release);
    const markOf = (what: Counted): number => marker.markOf(hit.visitor, what, ...Object.values(place));
    const count = { ...place, measure, value, count: 1, mark: markOf(measure) };
    if (measure === 'visitors') views.push(count);
    else deeds.push({ ...count, viewMark: markOf('visitors') });
  }

  const real = await readRealEnquiries(transaction, day, hits);
  const live = real.size > 0 ? await transaction.selectFrom('liveReleases').selectAll().execute() : [];
  for (const hit of hits) {
    const { section, version, vitals, enquiryId, side } = hit;
    if (enquiryId && real.has(enquiryId)) {
      const staged = trials.filter(({ id }) => side?.name === 'new' && id >= side.trialId);
      for (const release of [...live, ...staged]) note(hit, release, 'enquiries');
    }
    if (!section || !version) continue;
    if (!vitals) note(hit, { section, version }, 'visitors');
    for (const vital of VITALS) {
      const reported = vitals?.[vital];
      if (reported !== undefined) note(hit, { section, version }, vital, storedValue(vital, reported));
    }
  }

  async function onlyNew(counts: typeof views): Promise<Count[]> {
    const fresh = await marker.leave(counts.map(({ mark }) => mark));
    return counts.filter(({ mark }) => fresh.delete(mark));
  }

  const visitors = await onlyNew(views);
  const seen = await marker.find(deeds.map(({ viewMark }) => viewMark));
  const done = deeds.filter(({ viewMark }) => seen.has(viewMark));
  const vitals = await onlyNew(done.filter(({ measure }) => measure !== 'enquiries'));
  const enquiries = done.filter(
    ({ measure, mark }) => measure === 'enquiries' && !enquirers.has(mark) && enquirers.set(mark, true),
  );
  await addReleaseCounts(transaction, [...visitors, ...vitals, ...enquiries]);
}
