import { expect, test } from '@jest/globals';
import { leadsLink } from './figures';

test("a count in a counsellor's own results opens only her leads", () => {
  const linkOf = (isOwnOnly) =>
    leadsLink({ from: '2027-01-01', to: '2027-01-31', isOwnOnly }, { campaign: 'diwali' });
  expect([linkOf(true), linkOf(false)]).toEqual([
    '/admin?view=mine&campaign=diwali&from=2027-01-01&to=2027-01-31',
    '/admin?view=all&campaign=diwali&from=2027-01-01&to=2027-01-31',
  ]);
});
