// Whether the two sides of a trial differ by more than chance.
import type { Measure, Verdict } from '@parkota/api-contract';
import { MEASURES } from '@parkota/api-contract/rules/trials';

/** On each side. With fewer, a result would rest on a handful of people, or on one hour of the day. */
export const FEWEST_VISITORS = 100;
const FEWEST_REPORTS = 50;
/** Of both sides together. */
const FEWEST_ENQUIRIES = 10;
/** Equal sides get a verdict in at most one trial of twenty, over all the measures. */
const ENOUGH_EVIDENCE = 20 * MEASURES.length;
/** How many times as often something may befall the new side's visitors. */
const RATIOS = [1.25, 1.5, 2, 4].flatMap((ratio) => [ratio, 1 / ratio]);

/** How many browsers reported each value. */
export type Histogram = Map<number, number>;

/** What was counted of one release. */
export interface Tally extends Record<Exclude<Measure, 'enquiries'>, Histogram> {
  visitors: number;
  enquiries: number;
}

/** Of `all` visitors, `some` enquired, or had a slow page. */
interface Rate {
  some: number;
  all: number;
}

/**
 * If the sides are equal, each event falls on the new side as often as a visitor does. This weighs other ratios against
 * that, by a mixture of likelihood ratios (Robbins's sequential test). Unlike a p-value it stays valid however often it
 * is looked at, and it needs no normal curve, which a few enquiries on a small share do not follow.
 */
function differs(own: Rate, before: Rate): boolean {
  const share = own.all / (own.all + before.all);
  const events = own.some + before.some;
  const likelihoods = RATIOS.map((ratio) =>
    Math.exp(own.some * Math.log(ratio) - events * Math.log(1 - share + share * ratio)),
  );
  return likelihoods.reduce((sum, one) => sum + one) / RATIOS.length >= ENOUGH_EVIDENCE;
}

const isHigher = (own: Rate, before: Rate): boolean => own.some / own.all > before.some / before.all;

function countAbove(histogram: Histogram, limit: number): number {
  return [...histogram].reduce((sum, [value, count]) => (value > limit ? sum + count : sum), 0);
}

const sizeOf = (histogram: Histogram): number => countAbove(histogram, -1);

export function percentile75(histogram: Histogram): number | undefined {
  const quarter = sizeOf(histogram) / 4;
  return [...histogram.keys()]
    .toSorted((a, b) => a - b)
    .find((value) => countAbove(histogram, value) <= quarter);
}

/** Compares how many of each side are in the slowest quarter of both together, or as near to a quarter as ties allow. */
function judgeVital(own: Histogram, before: Histogram): Verdict {
  const sizes = [sizeOf(own), sizeOf(before)] as const;
  if (Math.min(...sizes) < FEWEST_REPORTS) return 'too-few';
  const [cut] = [...new Set([...own.keys(), ...before.keys()])]
    .map((limit) => {
      const rates = [
        { some: countAbove(own, limit), all: sizes[0] },
        { some: countAbove(before, limit), all: sizes[1] },
      ] as const;
      const slow = rates[0].some + rates[1].some;
      return { rates, slow, miss: Math.abs(slow - (sizes[0] + sizes[1]) / 4) };
    })
    .filter(({ slow }) => slow > 0)
    .toSorted((a, b) => a.miss - b.miss);
  if (!cut || !differs(...cut.rates)) return 'unclear';
  // A verdict must agree with the two figures that stand beside it.
  const change = (percentile75(own) ?? 0) - (percentile75(before) ?? 0);
  if (isHigher(...cut.rates)) return change > 0 ? 'worse' : 'unclear';
  return change < 0 ? 'better' : 'unclear';
}

function judgeEnquiries(own: Rate, before: Rate): Verdict {
  if (own.some + before.some < FEWEST_ENQUIRIES) return 'too-few';
  if (!differs(own, before)) return 'unclear';
  return isHigher(own, before) ? 'better' : 'worse';
}

/** A visitor is counted once the page works, so one who is missing has met a page that did not, or has left first. */
export function lacksVisitors(own: number, before: number, share: number): boolean {
  const rates = [
    { some: own, all: share },
    { some: before, all: 100 - share },
  ] as const;
  return differs(...rates) && !isHigher(...rates);
}

export const sameVerdict = (verdict: Verdict): Record<Measure, Verdict> => ({
  lcp: verdict,
  inp: verdict,
  cls: verdict,
  enquiries: verdict,
});

/**
 * How the new side of a trial has done against the old. One that `isLacking` visitors is never the better, since those whom
 * it has lost are the slowest, and the least likely to enquire.
 */
export function judge(own: Tally, before: Tally, isLacking = false): Record<Measure, Verdict> {
  if (Math.min(own.visitors, before.visitors) < FEWEST_VISITORS) return sameVerdict('too-few');
  const fair = (verdict: Verdict): Verdict => (isLacking && verdict === 'better' ? 'unclear' : verdict);
  const rateOf = ({ enquiries, visitors }: Tally): Rate => ({ some: enquiries, all: visitors });
  return {
    lcp: fair(judgeVital(own.lcp, before.lcp)),
    inp: fair(judgeVital(own.inp, before.inp)),
    cls: fair(judgeVital(own.cls, before.cls)),
    enquiries: fair(judgeEnquiries(rateOf(own), rateOf(before))),
  };
}
