import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judge, percentile75, type Tally } from './verdicts';
import { storedValue } from '../../results/visits/release-counts';

function randomFrom(seed: number) {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const empty = (): Tally => ({ visitors: 0, enquiries: 0, lcp: new Map(), inp: new Map(), cls: new Map() });

/** As real ones are: speeds with a long tail, delays in steps of 8 ms, and mostly no shift at all. */
function visit(tally: Tally, random: () => number, { rate, slowness = 1 }) {
  const add = (vital, reported) => {
    const value = storedValue(vital, reported);
    tally[vital].set(value, (tally[vital].get(value) ?? 0) + 1);
  };
  tally.visitors++;
  if (random() < rate) tally.enquiries++;
  add('lcp', slowness * (600 - 900 * Math.log(random())));
  if (random() < 0.6) add('inp', 8 * Math.ceil(-9 * Math.log(random())));
  add('cls', random() < 0.85 ? 0 : random() / 5);
}

/** The verdicts at each of ten looks, as a team that keeps checking would see them. */
function runTrial({ seed, share, visitors, rate }, change = {}) {
  const [random, own, before] = [randomFrom(seed), empty(), empty()];
  return Array.from({ length: 10 }, () => {
    for (let count = 0; count < visitors / 10; count++) {
      if (random() * 100 < share) visit(own, random, { rate, ...change });
      else visit(before, random, { rate });
    }
    return judge(own, before);
  });
}

const seed = fc.noBias(fc.integer({ min: 1, max: 2_000_000_000 }));
const hasWinner = (verdicts) => Object.values(verdicts).some((one) => one === 'better' || one === 'worse');

test('equal sides get a winner in fewer than one trial of twenty, however often they are looked at', () => {
  const site = fc.record({
    seed,
    share: fc.constantFrom(5, 10, 50, 90),
    visitors: fc.constantFrom(2500, 4000),
    rate: fc.constantFrom(0.005, 0.03, 0.2),
  });
  const trials = fc.sample(site, { seed: 29, numRuns: 200 }).map((one) => runTrial(one));
  expect(trials.filter((looks) => looks.at(-1).lcp === 'too-few').length).toBeLessThan(5);
  expect(trials.filter((looks) => looks.some(hasWinner)).length).toBeLessThan(10);
});

test.each([
  ['half again as slow', { slowness: 1.5 }, 'lcp', 'worse'],
  ['twice as fast', { slowness: 0.5 }, 'lcp', 'better'],
  ['without a form that works', { rate: 0 }, 'enquiries', 'worse'],
  ['with three times the enquiries', { rate: 0.12 }, 'enquiries', 'better'],
])('a release that is %s is found out', (_, change, measure, verdict) => {
  for (const one of fc.sample(seed, { seed: 29, numRuns: 10 })) {
    const looks = runTrial({ seed: one, share: 30, visitors: 3000, rate: 0.04 }, change);
    expect(looks.at(-1)[measure]).toBe(verdict);
  }
});

const tallyOf = (visitors, enquiries, lcp) => ({
  ...empty(),
  visitors,
  enquiries,
  lcp: new Map([[lcp, visitors]]),
});

test('with too few visitors on either side there is no winner, however far apart they are', () => {
  for (const sides of [
    [tallyOf(99, 99, 100), tallyOf(5000, 0, 9000)],
    [tallyOf(5000, 0, 9000), tallyOf(99, 99, 100)],
  ])
    expect(new Set(Object.values(judge(sides[0], sides[1])))).toEqual(new Set(['too-few']));
});

test('ties hide no difference, and make none', () => {
  expect(judge(tallyOf(100, 4, 3000), tallyOf(100, 5, 1000))).toEqual({
    lcp: 'worse',
    inp: 'too-few',
    cls: 'too-few',
    enquiries: 'too-few',
  });
  expect(judge(tallyOf(100, 0, 1000), tallyOf(900, 0, 1000)).lcp).toBe('unclear');
});

test('the 75th percentile is that of the values themselves', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30), { minLength: 1 }), (values) => {
      const histogram = new Map(values.map((value) => [value, values.filter((one) => one === value).length]));
      expect(percentile75(histogram)).toBe(
        values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.75) - 1],
      );
    }),
    { seed: 29 },
  );
});

test('whatever is reported, a vital has a bounded number of values', () => {
  const values = new Set(Array.from({ length: 70_000 }, (_, ms) => storedValue('lcp', ms)));
  expect(values.add(storedValue('lcp', 1e300)).add(storedValue('cls', 1e308)).size).toBe(331);
});
