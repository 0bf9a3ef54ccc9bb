import type { Results } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { readSettings } from '../content/site/settings';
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
  return `Best campaign: ${quoted(best.name)}, ${counted(best.leads, 'lead')} and ${formatRupees(best.revenue)}${cost}`;
}

function pageLine({ byPage }: Results): string {
  const best = byPage.find(({ name, leads }) => name !== null && leads > 0);
  if (!best) return 'Best page: none brought a lead';
  const rate = best.rate === null ? 'too few visitors for a rate' : `${percent(best.rate)} of its visitors`;
  return `Best page: ${quoted(best.name)}, ${counted(best.leads, 'lead')}, ${rate}`;
}

function personLine({ byPerson }: Results): string {
  const [best] = byPerson
    .filter(({ id, won }) => id && won > 0)
    .toSorted((a, b) => b.revenue - a.revenue || b.won - a.won);
  if (!best) return 'Best counsellor: no wins yet';
  return `Best counsellor: ${best.name}, ${counted(best.won, 'win')} and ${formatRupees(best.revenue)}`;
}

function waitLine({ firstContact: { medianMinutes, bands }, byPerson }: Results): string {
  const late = byPerson.reduce((sum, person) => sum + person.late, 0);
  const median =
    medianMinutes === null ? 'none yet' : `${figure(Math.round(medianMinutes))} min at the median`;
  return `First contact: ${median}, ${figure(bands[0]?.leads ?? 0)} within five minutes, ${figure(late)} late`;
}

function tenLines(results: Results): string[] {
  const { total, previous } = results;
  const stage = (
    label: string,
    key: 'visitors' | 'leads' | 'contacted' | 'won' | 'revenue',
    format = figure,
  ): string => `${label}: ${format(total[key])} (the week before: ${format(previous[key])})`;
  return [
    stage('Visitors', 'visitors'),
    stage('Leads', 'leads'),
    stage('Contacted', 'contacted'),
    stage('Won', 'won'),
    stage('Rupees', 'revenue', formatRupees),
    spendLine(total),
    campaignLine(results),
    pageLine(results),
    personLine(results),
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
    if ([results.total, results.previous].every(({ visitors, leads }) => visitors + leads === 0)) return;
    const [first, last] = [from, to].map((day) => dayInWords.format(new Date(day)));
    await tellOwner(db, jobs, {
      key: `results:${from}`,
      title: `Your week, ${first} to ${last}: ${counted(results.total.leads, 'lead')}, ${formatRupees(results.total.revenue)}`,
      text: tenLines(results).join('\n'),
      path: `/admin/results?from=${from}&to=${to}`,
    });
  },
};
