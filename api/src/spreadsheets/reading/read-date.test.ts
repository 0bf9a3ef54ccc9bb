import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { USUAL_DAY_ZERO } from '../formats/sheet';
import { writeMoment } from '../site-time';
import { DateOrderFinder, readDate } from './read-date';

const JAIPUR = { order: 'day-first', timeZone: 'Asia/Kolkata', dayZero: USUAL_DAY_ZERO } as const;

test.each([
  ['2025-03-04', '00:00'],
  ['2025/3/4 9:05', '09:05'],
  ['04/03/2025 12:10 am', '00:10'],
  ['4.3.25, 2:30:00 PM', '14:30'],
  ['04-Mar-25', '00:00'],
  ['Tuesday, March 4th, 2025 at 12:00 p.m.', '12:00'],
  ['2025-03-03T19:00:00Z', '00:30'],
  ['2025/03/04 10:00:00 AM GMT+5:30', '10:00'],
  ['2025-03-04T00:00:00-0800', '13:30'],
  ['45720.5', '12:00'],
])('%s is 4 March at %s in Jaipur', (typed, time) => {
  expect(readDate(typed, JAIPUR)).toEqual(new Date(`2025-03-04T${time}+05:30`));
});

test.each(['31/02/2025', '2025-13-01', '4 March', 'yesterday', '2025-03-04 25:00', '12'])(
  '%s is not a date',
  (typed) => {
    expect(readDate(typed, JAIPUR)).toBeUndefined();
  },
);

test('on the day when the clocks change, each time has the offset of its own hour', () => {
  const inLondon = (typed) => readDate(typed, { ...JAIPUR, timeZone: 'Europe/London' }).toISOString();
  expect(['2025-03-30 00:30', '2025-03-30 12:00:05'].map(inLondon)).toEqual([
    '2025-03-30T00:30:00.000Z',
    '2025-03-30T11:00:05.000Z',
  ]);
});

test('the order of day and month is taken from the other dates, or asked for', () => {
  function orderOf(...texts) {
    const finder = new DateOrderFinder();
    texts.forEach((text, at) => finder.see(text, at + 2));
    return finder.finding.order ?? finder.finding.question;
  }
  expect(orderOf('04/03/2025', '13/03/2025')).toBe('day-first');
  expect(orderOf('04/03/2025', '3/13/2025')).toBe('month-first');
  expect(orderOf('03/03/2025', '04/03/2025')).toContain('"04/03/2025" in row 3');
  expect(orderOf('04/03/2025', '13/03/2025', '3/13/2025')).toContain('two ways');
});

test('a moment that is written in any time zone is read back exactly in any other', () => {
  const moments = fc.date({ min: new Date('1990-01-01'), max: new Date('2090-01-01'), noInvalidDate: true });
  const zones = fc.constantFrom('UTC', 'America/St_Johns', 'Asia/Kathmandu');
  const holds = (moment, zone) => Number(readDate(writeMoment(moment, zone), JAIPUR)) === Number(moment);
  expect(fc.check(fc.property(moments, zones, holds), { seed: 5, numRuns: 500 }).counterexample).toBeNull();
});
