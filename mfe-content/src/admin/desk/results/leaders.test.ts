import { expect, test } from '@jest/globals';
import { leaderOf } from './leaders';

const leader = (...rows: [string | null, number][]) =>
  leaderOf(
    rows.map(([name, leads]) => ({ name, leads })),
    ({ leads }) => leads,
  );

test('names the best row, wherever it stands, and never the one without a name', () => {
  expect(leader(['google', 2], [null, 9], ['instagram', 5])).toEqual({ name: 'instagram', count: 5 });
});

test('calls nothing the best in a tie, or when there is nothing to count', () => {
  expect(leader(['google', 2], ['instagram', 2])).toBeUndefined();
  expect(leader(['google', 0])).toBeUndefined();
  expect(leader()).toBeUndefined();
});
