import { expect, test } from '@jest/globals';
import { formatWait, formatWhen } from './times';

test.each([
  ['2027-01-14T18:30:00Z', 'Today, 12:00 am'],
  ['2027-01-14T18:29:00Z', 'Yesterday, 11:59 pm'],
  ['2027-01-16T06:30:00Z', 'Tomorrow, 12:00 pm'],
  ['2027-02-01T05:30:00Z', '1 Feb, 11:00 am'],
  ['2026-12-12T05:30:00Z', '12 Dec 2026, 11:00 am'],
])("%s is shown by the site's clock as %s", (moment, words) => {
  expect(formatWhen(moment, 'Asia/Kolkata', Date.parse('2027-01-15T06:00:00Z')).replace('\u00A0', ' ')).toBe(
    words,
  );
});

test('a wait is told in the largest unit that fits', () => {
  expect([-2, 59.9, 60, 2880].map(formatWait)).toEqual(['Under 1 min', '59 min', '1 h', '2 days']);
});
