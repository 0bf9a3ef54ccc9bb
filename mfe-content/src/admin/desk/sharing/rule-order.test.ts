import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { covers, withRule } from './rule-order';

const every = { people: [1] };
const ads = { sources: ['facebook'], people: [2] };
const pci = { interests: ['pci'], people: [3] };

test('a rule goes above a wider one, and a rule for the same leads stays below as a stand-in', () => {
  expect(withRule([ads, every], 2, pci)).toEqual([ads, pci, every]);
  expect(withRule([every], 1, { people: [2] })).toEqual([every, { people: [2] }]);
  expect(withRule([ads, pci], 0, every)).toEqual([pci, every]);
  expect(withRule([every, ads], 1, { ...ads, people: [3] })).toEqual([every, { ...ads, people: [3] }]);
});

test('in whatever order rules are added, none is hidden by a wider one', () => {
  const some = fc.subarray(['a', 'b']);
  const rule = fc.record({ interests: some, sources: some, people: fc.constant([1]) });
  fc.assert(
    fc.property(fc.array(rule, { maxLength: 8 }), (added) => {
      const rules = added.reduce((all, one) => withRule(all, all.length, one), []);
      expect(rules).toHaveLength(added.length);
      for (const [place, one] of rules.entries())
        expect(rules.slice(0, place).filter((above) => covers(above, one) && !covers(one, above))).toEqual(
          [],
        );
    }),
    { seed: 1 },
  );
});
