import type { Funnel, Outcome, Results, Traffic } from '@parkota/api-contract';
import { sumFees } from '../../fee-reports/collections';
import type { Db } from '../../platform/db/schema';
import { readSpend } from '../spend';
import {
  countEnquiries,
  countTotal,
  countWins,
  type EnquiryCount,
  type Grouping,
  type WinCount,
} from './count-enquiries';
import { countLeads, standingOf, sumOf, type LeadCounts } from './count-leads';
import { periodBefore, stepsOf, type Days, type Period } from './period';
import { addVisits, COUNTED_SINCE, readVisits, trafficOf, type Visits } from './read-traffic';

/** Besides those with money in them, which are always kept, so that every table's rupees add up to the total. */
const MOST_ROWS = 200;

type ByName<Value> = Map<string | null, Value>;
type Row = Outcome & Traffic & { name: string | null; spend: number };

function byName<Count extends Pick<WinCount, 'grouping' | 'name'>>(
  counts: Count[],
  grouping: Count['grouping'],
): ByName<Count> {
  return new Map(counts.filter((count) => count.grouping === grouping).map((count) => [count.name, count]));
}

function outcomeOf(sent?: Pick<Outcome, 'enquiries' | 'leads'>, wins?: WinCount): Outcome {
  return {
    enquiries: sent?.enquiries ?? 0,
    leads: sent?.leads ?? 0,
    won: wins?.won ?? 0,
    revenue: wins?.revenue ?? 0,
    collected: wins?.collected ?? 0,
  };
}

function joinRows(
  sent: ByName<EnquiryCount>,
  wins: ByName<WinCount>,
  visits?: ByName<Visits>,
  spend?: ByName<number>,
): Row[] {
  return [...new Set([sent, wins, visits, spend].flatMap((part) => [...(part?.keys() ?? [])]))]
    .map((name) => ({
      name,
      ...outcomeOf(sent.get(name), wins.get(name)),
      ...trafficOf(visits?.get(name), sent.get(name)?.visiting),
      spend: spend?.get(name) ?? 0,
    }))
    .toSorted((a, b) => b.enquiries - a.enquiries || b.visitors - a.visitors || compareNames(a.name, b.name))
    .filter(
      ({ won, collected = 0, spend: spent }, place) => place < MOST_ROWS || won + collected + spent > 0,
    );
}

function compareNames(a: string | null, b: string | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return a < b ? -1 : 1;
}

async function readFunnel(
  db: Db,
  days: Days,
  sent: EnquiryCount[],
  wins: WinCount[],
  { groups }: LeadCounts,
): Promise<Funnel> {
  const { won, revenue, collected } = outcomeOf(undefined, byName(wins, 'total').get(null));
  const visits = addVisits((await readVisits(db, 'site', days)).values());
  return {
    ...trafficOf(visits, byName(sent, 'total').get(null)?.visiting),
    enquiries: sumOf(groups, 'enquiries'),
    leads: sumOf(groups, 'leads'),
    contacted: sumOf(groups, 'contacted'),
    won,
    revenue,
    collected,
    spend: [...(await readSpend(db, days)).values()].reduce((sum, spent) => sum + spent, 0),
  };
}

async function readPeople(
  db: Db,
  { groups, medians }: LeadCounts,
  wins: ByName<WinCount>,
): Promise<Results['byPerson']> {
  const accounts = await db
    .selectFrom('accounts')
    .select(['id', 'username as name'])
    .orderBy('username')
    .execute();
  const removed = [...wins.keys()]
    .filter((id) => id !== null && !accounts.some((account) => String(account.id) === id))
    .map((id) => ({ id: Number(id), name: 'A removed account' }));
  return [...accounts, ...removed, { id: null, name: null }]
    .map(({ id, name }) => {
      const own = groups.filter(({ personId }) => personId === id);
      return {
        id,
        name,
        ...outcomeOf(
          { enquiries: sumOf(own, 'enquiries'), leads: sumOf(own, 'leads') },
          wins.get(id?.toString() ?? null),
        ),
        contacted: sumOf(own, 'contacted'),
        late: sumOf(own, 'late'),
        withinFiveMinutes: sumOf(own, 'leads', { band: 0 }),
        medianMinutes: medians.find(({ personId, isOfAll }) => personId === id && !isOfAll)?.minutes ?? null,
      };
    })
    .filter(({ leads, won, collected = 0 }) => leads + won + collected > 0)
    .toSorted((a, b) => b.leads - a.leads);
}

async function readOverTime(
  db: Db,
  period: Period,
  sent: ByName<EnquiryCount>,
  wins: ByName<WinCount>,
): Promise<Results['overTime']> {
  const steps = stepsOf(period).map((day, index) => ({
    day,
    ...outcomeOf(sent.get(String(index + 1)), wins.get(String(index + 1))),
    visitors: 0,
  }));
  for (const [day, { visitors }] of await readVisits(db, 'site', period)) {
    const step = steps.findLast((one) => one.day <= String(day));
    if (step) step.visitors += visitors;
  }
  return steps;
}

async function readPrevious(db: Db, period: Period): Promise<Results['previous']> {
  const days = periodBefore(period);
  const wins = await countWins(db, { ...days, step: 'month' }, ['total']);
  return {
    ...days,
    ...(await readFunnel(db, days, await countTotal(db, days), wins, await countLeads(db, days))),
  };
}

/** Leads and rupees are counted afresh each time. Visits are summed from their days, however many there were. */
export async function readResults(db: Db, period: Period): Promise<Required<Results>> {
  const [sent, wins, leads] = await Promise.all([
    countEnquiries(db, period),
    countWins(db, period),
    countLeads(db, period),
  ]);
  const rowsBy = (grouping: Grouping, visits?: ByName<Visits>, spend?: ByName<number>): Row[] =>
    joinRows(byName(sent, grouping), byName(wins, grouping), visits, spend);

  const total = await readFunnel(db, period, sent, wins, leads);
  return {
    ...period,
    isOwnOnly: period.personId !== undefined,
    ...(await db.selectNoFrom(COUNTED_SINCE.as('countedSince')).executeTakeFirstOrThrow()),
    total,
    previous: await readPrevious(db, period),
    fees: {
      ...(await sumFees(db, period, period.personId)),
      previous: await sumFees(db, periodBefore(period), period.personId),
    },
    overTime: await readOverTime(db, period, byName(sent, 'step'), byName(wins, 'step')),
    byInterest: rowsBy('interest'),
    byCampaign: rowsBy('campaign', await readVisits(db, 'campaign', period), await readSpend(db, period)),
    bySource: rowsBy('source', await readVisits(db, 'source', period)),
    byPage: rowsBy('page', await readVisits(db, 'page', period)),
    byPerson: await readPeople(db, leads, byName(wins, 'person')),
    ...standingOf(leads, total.won),
  };
}

const uncollected = <Counts extends Outcome>(counts: Counts): Counts => ({ ...counts, collected: undefined });

/** For an editor, who may be shown Results, and never the fee book. */
export function withoutPayments(results: Results): Results {
  return {
    ...results,
    fees: undefined,
    total: uncollected(results.total),
    previous: uncollected(results.previous),
    overTime: results.overTime.map(uncollected),
    byInterest: results.byInterest.map(uncollected),
    byCampaign: results.byCampaign.map(uncollected),
    bySource: results.bySource.map(uncollected),
    byPage: results.byPage.map(uncollected),
    byPerson: results.byPerson.map(uncollected),
  };
}
