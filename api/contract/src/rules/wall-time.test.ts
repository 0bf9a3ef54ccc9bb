import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { momentOf, wallTimeOf } from './wall-time';

test('reads a time on the site’s clock, wherever the editor is', () => {
  expect(momentOf('2027-01-15T00:30', 'Asia/Kolkata')).toBe('2027-01-14T19:00:00.000Z');
  expect(wallTimeOf('2027-01-14T19:00:00Z', 'Asia/Kolkata')).toBe('2027-01-15T00:30');
  expect(momentOf('2027-03-14T03:30', 'America/New_York')).toBe('2027-03-14T07:30:00.000Z');
});

test('shows a scheduled time as it was typed', () => {
  const moment = fc.date({ min: new Date('2000-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  const zone = fc.constantFrom(
    'Asia/Kolkata',
    'Asia/Kathmandu',
    'Europe/London',
    'America/New_York',
    'Australia/Lord_Howe',
  );
  fc.assert(
    fc.property(moment, zone, (at, timeZone) => {
      const typed = wallTimeOf(at, timeZone);
      expect(wallTimeOf(momentOf(typed, timeZone), timeZone)).toBe(typed);
    }),
    { seed: 4, numRuns: 300 },
  );
});
