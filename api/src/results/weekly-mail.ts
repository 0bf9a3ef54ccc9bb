import type { Collections, Results } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { readSettings } from '../content/site/settings';
import { readCollections } from '../fee-reports/collections';
import { tellOwner } from '../messages/tell-owner';
import type { Job } from '../platform/jobs/job';
import { readResults } from './report/read-results';

const dayInWords = new Intl.DateTimeFormat('en-IN', { day: 'numeric', month: 'long', timeZone: 'UTC' });
const figure = (count: number): string => count.toLocaleString('en-IN');
const counted = (count: number, what: string): string => `${figure(count)} ${what}${count === 1 ? '' : 's'}`;
const percent = (rate: number): string => `${Math.round(rate * 1000) / 10}%`;

/** Strangers choose the names of campaigns and pages, so one is kept to a short piece of one line. */
const quoted = (name: string | null): string =>
  `"${cutText(String(name).replace(/[\s\p{Cc}]+/gu, ' '), 60)}"`;

function spendLine({ spend, leads, won }: Results['total']): string {
  if (spend === 0) return 'Spend: none entered';
  const each = (count: number, what: string): string[] =>
    count > 0 ? [`${formatRupees(Math.round(spend / count))} a ${what}`] : [];
  return [`Spend: ${formatRupees(spend)}`, ...each(leads, 'lead'), ...each(won, 'win')].join(', ');
}

function campaignLine({ byCampaign }: Results): string {
  const [best] = byCampaign
    .filter(({ name, leads }) => name !== null && leads > 0)
    .toSorted((a, b) => b.revenue - a.revenue || b.leads - a.leads);
  if (!best) return 'Best campaign: none brought a lead';
  const cost = best.spend > 0 ? ` for ${formatRupees(best.spend)}` : '';
  return `Best campaign: ${quoted(best.name)}, ${counted(best.leads, 'lead')} and ${formatRupees(best.revenue)} agreed${cost}`;
}

function pageLine({ byPage }: Results): string {
  const best = byPage.find(({ name, leads }) => name !== null && leads > 0);
  if (!best) return 'Best page: none brought a lead';
  const rate = best.rate === null ? 'too few visitors for a rate' : `${percent(best.rate)} of its visitors`;
  return `Best page: ${quoted(best.name)}, ${counted(best.leads, 'lead')}, ${rate}`;
}

function personLine({ byCounsellor }: Collections): string {
  const [best] = byCounsellor
    .filter(({ id, admissions }) => id && admissions > 0)
    .toSorted((a, b) => b.admitted - a.admitted || b.admissions - a.admissions);
  if (!best) return 'Best counsellor: no admissions';
  return `Best counsellor: ${best.name}, ${counted(best.admissions, 'admission')} and ${formatRupees(best.admitted)} agreed`;
}

function waitLine({ firstContact: { medianMinutes, bands }, byPerson }: Results): string {
  const late = byPerson.reduce((sum, person) => sum + person.late, 0);
  const median =
    medianMinutes === null ? 'none yet' : `${figure(Math.round(medianMinutes))} min at the median`;
  return `First contact: ${median}, ${figure(bands[0]?.leads ?? 0)} within five minutes, ${figure(late)} late`;
}

const against = (label: string, now: number, before: number, format = figure): string =>
  `${label}: ${format(now)} (the week before: ${format(before)})`;

function linesOf(results: Required<Results>, collections: Collections): string[] {
  const { total, previous, fees } = results;
  return [
    against('Admissions', fees.admissions, fees.previous.admissions),
    against('Fees agreed', fees.admitted, fees.previous.admitted, formatRupees),
    against('Collected', fees.collected, fees.previous.collected, formatRupees),
    ...(fees.refunded === 0 ? [] : [`Refunded: ${formatRupees(fees.refunded)}`]),
    ...(fees.cancelled === 0 ? [] : [`Fees cancelled: ${formatRupees(fees.cancelled)}`]),
    personLine(collections),
    '',
    "The week's visitors and enquiries",
    against('Visitors', total.visitors, previous.visitors),
    against('Leads', total.leads, previous.leads),
    against('Contacted', total.contacted, previous.contacted),
    `Won so far: ${figure(total.won)}, with ${formatRupees(total.revenue)} agreed`,
    spendLine(total),
    campaignLine(results),
    pageLine(results),
    waitLine(results),
  ];
}

/** Of Monday to Sunday. It runs daily and is told once, so a site that was down on Monday sends it on Tuesday. */
export const weeklyMail: Job = {
  name: 'weekly-results',
  title: 'Preparing the weekly results',
  dailyAt: 8,
  async run({ db, lowPriorityDb, jobs }) {
    const today = dayOf(new Date(Date.now()), (await readSettings(db)).timeZone);
    const to = addDays(today, -(new Date(today).getUTCDay() || 7));
    const from = addDays(to, -6);
    const results = await readResults(lowPriorityDb, { from, to, step: 'day' });
    // A site that has not begun has nothing to tell. One that has fallen silent has.
    const collections = await readCollections(lowPriorityDb, { from, to });
    const isQuiet = [results.total, results.previous].every(({ visitors, leads }) => visitors + leads === 0);
    if (isQuiet && collections.byDay.length === 0) return;
    const [first, last] = [from, to].map((day) => dayInWords.format(new Date(day)));
    await tellOwner(db, jobs, {
      key: `results:${from}`,
      title: `Your week, ${first} to ${last}: ${counted(results.total.leads, 'lead')}, ${formatRupees(collections.admitted)} agreed, ${formatRupees(collections.collected)} collected`,
      text: linesOf(results, collections).join('\n'),
      path: `/admin/results?from=${from}&to=${to}`,
    });
  },
};
