import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { creditLines } from './credit-lines';
import { sumOf, taxIn, taxOf } from './tax';
import { rupeesInWords } from './wording';

const paise = fc.integer({ min: 1, max: 1_000_000_000 }).map((rupees) => rupees * 100);
const terms = fc.record({ rate: fc.constantFrom(0, 0.25, 5, 12, 18, 28, 40), isInterState: fc.boolean() });
const added = ({ taxable, cgst, sgst, igst }) => taxable + cgst + sgst + igst;

test('the lines of an invoice add up to the paisa, and each tax is its rate of the taxable value', () => {
  fc.assert(
    fc.property(paise, terms, (total, { rate, isInterState }) => {
      const tax = taxIn(total, { rate, isInterState });
      expect(Object.values(tax).every(Number.isInteger)).toBe(true);
      expect([added(tax), tax.cgst, isInterState ? tax.cgst : tax.igst]).toEqual([total, tax.sgst, 0]);
      const due = (tax.taxable * rate) / 100;
      expect(Math.abs(isInterState ? tax.igst - due : tax.cgst - due / 2)).toBeLessThan(1);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('refunds of any sizes give back exactly the tax that was charged', () => {
  const invoices = fc.array(fc.tuple(paise, terms), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(invoices, fc.array(paise, { maxLength: 6 }), (payments, refunds) => {
      const charged = payments.map(([total, its]) => ({ ...its, ...taxIn(total, its), total }));
      const issued = charged.map((line, place) => ({
        kind: 'receipt',
        number: `R${place}`,
        facts: { lines: [line] },
      }));
      const credited = [];
      for (const wish of [...refunds, Infinity]) {
        const amount = Math.min(wish, sumOf(charged, 'total') - sumOf(credited, 'total'));
        const lines = creditLines(issued, amount, '');
        expect(added(taxOf(lines))).toBe(amount);
        expect(lines.every((line) => line.cites && Math.min(line.taxable, line.cgst, line.igst) >= 0)).toBe(
          true,
        );
        issued.push({ kind: 'credit-note', number: 'CN', facts: { lines } });
        credited.push(...lines);
      }
      expect(taxOf(credited)).toEqual(taxOf(charged));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('money that had no receipt is given back without tax', () => {
  expect(creditLines([], 500, 'Fees')).toMatchObject([{ total: 500, taxable: 500, cites: null }]);
});

test.each([
  [1, 'Rupee One Only'],
  [1019, 'Rupees One Thousand Nineteen Only'],
  [120_000, 'Rupees One Lakh Twenty Thousand Only'],
  [99_909_090, 'Rupees Nine Crore Ninety Nine Lakh Nine Thousand Ninety Only'],
  [1_000_000_000, 'Rupees One Hundred Crore Only'],
])('writes %i as on a cheque', (rupees, words) => expect(rupeesInWords(rupees)).toBe(words));
