import { expect, test } from '@jest/globals';
import { describeEvent, scheduleOn, type SiteEvent } from './schedule';

const event = (fields: Partial<SiteEvent>): SiteEvent => ({
  id: 1,
  sample: false,
  title: 'Open day',
  date: '2027-03-01',
  location: 'Jaipur',
  description: 'Meet the trainers.',
  link: null,
  picture: null,
  ...fields,
});

test('an event is upcoming through its own day, and past from the next', () => {
  const [older, yesterday, today] = [event({ date: '2027-01-05' }), event({ date: '2027-02-28' }), event({})];
  expect(scheduleOn('2027-03-01', [older, yesterday, today])).toEqual({
    upcoming: [today],
    past: [yesterday, older],
  });
});

test('search engines are told the kind of place that an event has', () => {
  const events = [
    event({}),
    event({ location: 'Online', link: 'https://example.com/join' }),
    event({ location: 'Online, by video call' }),
  ];
  expect(
    events.map((each) => describeEvent(each, { name: 'Example', url: 'https://example.com' })),
  ).toMatchObject([
    {
      '@type': 'Event',
      name: 'Open day',
      startDate: '2027-03-01',
      eventAttendanceMode: 'https://schema.org/OfflineEventAttendanceMode',
      location: { '@type': 'Place', name: 'Jaipur' },
    },
    { location: { '@type': 'VirtualLocation', url: 'https://example.com/join' } },
    {
      eventAttendanceMode: 'https://schema.org/OnlineEventAttendanceMode',
      location: { '@type': 'VirtualLocation', url: 'https://example.com/events/1' },
    },
  ]);
});
