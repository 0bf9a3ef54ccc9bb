import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatRupees, MOST_RUPEES, readRupees } from './rupees';

test('an amount is read back however it was written', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: MOST_RUPEES }), (amount) => {
      const indian = amount.toLocaleString('en-IN');
      const ways = [amount, formatRupees(amount), `Rs. ${indian}/-`, `INR${amount.toLocaleString('en')}.00`];
      for (const typed of [...ways, amount.toLocaleString('hi-u-nu-deva')])
        expect(readRupees(typed)).toBe(amount);
    }),
    { seed: 17 },
  );
});

test.each([
  [-1, 'negative'],
  ['-₹500', 'negative'],
  ['₹ −500', 'negative'],
  [24_500.5, 'paise'],
  ['24.500', 'in figures'],
  ['24,50', 'in figures'],
  ['1.2 lakh', 'in figures'],
  ['1e3', 'in figures'],
  ['', 'in figures'],
  ['9829060031', 'at most ₹1,00,00,00,000'],
])('%p is refused, and the cause is named', (typed, cause) => {
  expect(readRupees(typed)).toEqual({ fault: expect.stringContaining(cause) });
});
