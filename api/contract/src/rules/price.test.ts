import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findPrice, proposeInstalments } from './price';

const price = {
  amount: 70_800,
  instalments: [
    { afterDays: 0, amount: 30_000 },
    { afterDays: 30, amount: 30_000 },
    { afterDays: 60, amount: 10_800 },
  ],
};

test('a discount comes off the last instalments', () => {
  expect(proposeInstalments(price, 55_000, '2027-02-15')).toEqual([
    { dueOn: '2027-02-15', amount: 30_000 },
    { dueOn: '2027-03-17', amount: 25_000 },
  ]);
});

test('the proposed instalments add up to any agreed fee, and none is empty', () => {
  const plans = fc.constantFrom(price, { amount: 500, instalments: [] }, undefined);
  fc.assert(
    fc.property(plans, fc.nat(200_000), (plan, fee) => {
      const amounts = proposeInstalments(plan, fee, '2027-02-15').map(({ amount }) => amount);
      expect(amounts.reduce((sum, amount) => sum + amount, 0)).toBe(fee);
      expect(amounts.filter((amount) => amount < 1)).toEqual([]);
    }),
    { seed: 24 },
  );
});

test("a batch has its own price, or else its course's", () => {
  const prices = [
    { interest: 'linux', batchId: null, amount: 9000, instalments: [] },
    { interest: 'linux', batchId: 4, amount: 7000, instalments: [] },
  ];
  expect([4, 5, null].map((id) => findPrice(prices, 'linux', id)?.amount)).toEqual([7000, 9000, 9000]);
  expect(findPrice(prices, 'cloud', 4)).toBeUndefined();
});
