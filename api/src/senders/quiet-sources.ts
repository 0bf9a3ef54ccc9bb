import { tellOwner } from '../messages/tell-owner';
import type { Job } from '../platform/jobs/job';
import type { SourceRow } from './tables';

const DAY = 86_400_000;
const REMEMBERED_DAYS = 30;
/** In days. */
const SILENCE = { least: 2, most: 30, untilKnown: 14 };

/** Twice its usual longest pause, so that a source which rests at weekends is not reported each Monday. */
function longestNormalSilence(recentCalls: string[]): number {
  const times = recentCalls.map((at) => Date.parse(at));
  const pauses = times.slice(1).map((time, before) => time - (times[before] ?? time));
  if (pauses.length < 3) return SILENCE.untilKnown * DAY;
  // Among many, the very longest was an outage or a holiday.
  const usual = pauses.toSorted((a, b) => b - a)[pauses.length >= 14 ? 1 : 0] ?? 0;
  return Math.min(Math.max(2 * usual, SILENCE.least * DAY), SILENCE.most * DAY);
}

/** One that has never brought a lead is still being set up. */
export function isQuiet(
  { lastCallAt, lastLeadAt, recentCalls }: Pick<SourceRow, 'lastCallAt' | 'lastLeadAt' | 'recentCalls'>,
  now: Date,
): boolean {
  const heardAt = lastLeadAt && (lastCallAt ?? lastLeadAt);
  return heardAt !== null && now.getTime() - heardAt.getTime() > longestNormalSilence(recentCalls);
}

/** Learns how often each source calls, and tells the owner once of each unusual silence. */
export const tellOfQuietSources: Job = {
  name: 'tell-of-quiet-sources',
  title: 'Looking for lead sources that have gone quiet',
  dailyAt: 10,
  async run({ db, jobs }) {
    const now = new Date();
    for (const source of await db.selectFrom('sources').selectAll().execute()) {
      const heardAt = source.lastCallAt ?? source.lastLeadAt;
      if (!heardAt) continue;
      const earlier = source.recentCalls.filter((at) => Date.parse(at) < heardAt.getTime());
      const recentCalls = [...earlier, heardAt.toISOString()].slice(-REMEMBERED_DAYS);
      const isNews =
        isQuiet({ ...source, recentCalls }, now) && source.quietSince?.getTime() !== heardAt.getTime();
      await db.transaction().execute(async (transaction) => {
        await transaction
          .updateTable('sources')
          .set({ recentCalls: JSON.stringify(recentCalls), ...(isNews && { quietSince: heardAt }) })
          .where('id', '=', source.id)
          .execute();
        if (!isNews) return;
        await tellOwner(transaction, jobs, {
          key: `source-quiet:${source.id}:${heardAt.toISOString()}`,
          title: `${source.name} has not called for ${Math.floor((now.getTime() - heardAt.getTime()) / DAY)} days`,
          text: 'That is unusually long for this source. Unless you have paused it, check that it still has this site’s address, and send a test from it.',
          path: '/admin/sources',
          isTrouble: true,
        });
      });
    }
  },
};
