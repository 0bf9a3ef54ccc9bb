import { expect, test } from '@jest/globals';
import { describeEvent } from './event-markup';
import { scheduleOn, type SiteEvent } from './schedule';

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

const centre = {
  label: 'Training centre',
  address: '5 Tonk Road, Jaipur 302015',
  city: '',
  state: '',
  postcode: '',
};
const site = { name: 'Wall', url: 'https://wall.test', addresses: [centre], sampleRows: [] };

test.each([
  'Online',
  'Online, by video call',
  'Live on Zoom',
  'Google Meet',
  'Free webinar',
  'To be announced',
  'ऑनलाइन',
])('an event that is held as "%s" has no markup, which Google would reject', (location) =>
  expect(describeEvent(event({ location }), site)).toEqual([]),
);

test.each([
  ['Jaipur', { addressLocality: 'Jaipur' }],
  ['MNIT, JLN Marg, Jaipur', { streetAddress: 'MNIT, JLN Marg', addressLocality: 'Jaipur' }],
  ['Police Training Centre, Jodhpur', { addressLocality: 'Jodhpur' }],
  ['Wall Training Centre, Jaipur', { streetAddress: '5 Tonk Road' }],
  ['Our training centre, and online', { streetAddress: '5 Tonk Road', postalCode: '302015' }],
])('an event at "%s" has its postal address', (location, address) => {
  expect(describeEvent(event({ location }), site)).toMatchObject([
    { '@type': 'Event', startDate: '2027-03-01', location: { '@type': 'Place', name: location, address } },
  ]);
});

test('neither a sample event nor a sample address is told', () => {
  expect(describeEvent(event({ sample: true }), site)).toEqual([]);
  const told = describeEvent(event({ location: 'Training centre' }), {
    ...site,
    sampleRows: ['addresses.0'],
  });
  expect(JSON.stringify(told)).not.toContain('Tonk');
});

test('a Hindi page tells no event, whose place it cannot read', () => {
  expect(describeEvent(event({ location: 'ज़ूम पर' }), { ...site, language: 'hi' })).toEqual([]);
});
