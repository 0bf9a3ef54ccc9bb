import { fitToFee, leftToPlace, requirePlan, splitEvenly, withAnotherRow } from './plan';

const rows = (...amounts: string[]) => amounts.map((amount) => ({ dueOn: '2027-01-31', amount }));
const TODAY = '2027-01-01';

test('a plan is read as people type it, and one that does not add up is refused', () => {
  expect(requirePlan(rows('₹24,500', '1,20,000/-'), 144_500).map(({ amount }) => amount)).toEqual([
    24_500, 120_000,
  ]);
  expect(() => requirePlan(rows('500', '400'), 1000)).toThrow('must add up to ₹1,000');
  expect(() => requirePlan(rows('1500', '-500'), 1000)).toThrow(
    expect.objectContaining({ fields: { 'instalments.1.amount': 'The amount cannot be negative' } }),
  );
});

test('a new fee changes the last instalments, and leaves the first as agreed', () => {
  expect(fitToFee(rows('5000', '3000', '2000'), 7000, TODAY)).toEqual(rows('5,000', '2,000'));
  expect(fitToFee(rows('5000', '3000'), 9000, TODAY)).toEqual(rows('5,000', '4,000'));
  expect(fitToFee([], 900, TODAY)).toEqual([{ dueOn: TODAY, amount: '900' }]);
});

test('another instalment takes what is left, a month later or on the last day of that month', () => {
  expect(withAnotherRow(rows('400'), 1000, TODAY).at(-1)).toEqual({ dueOn: '2027-02-28', amount: '600' });
  expect(withAnotherRow([{ dueOn: '2027-12-15', amount: '9' }], 9, TODAY).at(-1)).toEqual({
    dueOn: '2028-01-15',
    amount: '',
  });
});

test('splitting or adjusting any plan leaves nothing to place', () => {
  for (let count = 1; count <= 36; count++) {
    const fee = 7919 * count * count + 1;
    const plan = rows(...Array.from({ length: count }, (_, at) => String((at * 104_729) % 90_001)));
    expect(leftToPlace(splitEvenly(plan, fee), fee)).toBe(0);
    expect(leftToPlace(fitToFee(plan, fee, TODAY), fee)).toBe(0);
  }
});
