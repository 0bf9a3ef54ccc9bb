import { expect, test } from '@jest/globals';
import { openingHours } from './opening-hours';

const read = (...lines) =>
  openingHours(lines.map(([days, time]) => ({ days, time })))?.map(
    ({ dayOfWeek, opens, closes }) =>
      `${dayOfWeek.map((day) => day.slice(0, 2)).join('')} ${opens} ${closes}`,
  );

test.each([
  ['Monday to Friday', '10:00 AM to 7:00 PM', ['MoTuWeThFr 10:00 19:00']],
  ['Mon–Wed & Sat', '9.30am - 12 p.m.', ['MoTuWeSa 09:30 12:00']],
  ['Sat-Mon', '09:00-18:00 IST', ['SaSuMo 09:00 18:00']],
  ['Weekends', '10 AM to 1 PM, 3 PM to 6 PM', ['SaSu 10:00 13:00', 'SaSu 15:00 18:00']],
  ['Sundays', 'Closed', ['Su 00:00 00:00']],
  ['Every day', '24 hours', ['MoTuWeThFrSaSu 00:00 23:59']],
])('%s, %s', (days, time, spans) => expect(read([days, time])).toEqual(spans));

test.each([
  ['Saturday', '10 to 6'],
  ['Saturday', 'By appointment'],
  ['Second Saturday', '10 AM to 4 PM'],
  ['Saturday', '10 AM to 19 PM'],
])('no hours are told while one line is unclear: %s, %s', (...line) => {
  expect(read(['Monday', '10 AM to 7 PM'], line)).toBeUndefined();
});

test('a line for fewer days is an exception, unless it is a second shift', () => {
  expect(read(['Daily', '10 AM to 7 PM'], ['Saturday', '10 AM to 2 PM'], ['Sunday', 'Closed'])).toEqual([
    'MoTuWeThFr 10:00 19:00',
    'Sa 10:00 14:00',
    'Su 00:00 00:00',
  ]);
  expect(read(['Mon to Wed', '10 AM to 1 PM'], ['Monday', '3 PM to 6 PM'])).toEqual([
    'MoTuWe 10:00 13:00',
    'Mo 15:00 18:00',
  ]);
});
