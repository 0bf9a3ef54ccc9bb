import { expect, test } from '@jest/globals';
import { field } from '../form/spec';
import { demoForm } from './demo-form';

const SPEC = {
  form: 'join-us',
  fields: [field('name'), field('message')],
  submit: 'Send Message',
  messages: { success: 'Sent', failure: 'Failed' },
};
const event = (id, more = {}) => ({
  id,
  title: 'Demo',
  location: 'Jaipur',
  date: `2027-01-0${id}`,
  time: '16:30',
  isDemo: true,
  places: 'free',
  ...more,
});
const optionsOf = (events, language?) => demoForm(SPEC, events, language).spec.fields[0].options;

test('a form stays as it is unless a demo class can be booked', () => {
  expect(demoForm(SPEC, [event(1, { places: undefined }), event(2, { isDemo: false })])).toBeNull();
});

test('full classes never hide the first that has room', () => {
  const events = [...[1, 2, 3, 4, 5].map((id) => event(id, { places: 'full' })), event(6), event(7)];
  expect(optionsOf(events).map(({ value }) => value)).toEqual(['1', '2', '3', '4', '6', 'none']);
});

test.each([
  ['00:05', 'en', 'Saturday 2 January, 12:05 am'],
  ['12:00', 'en', 'Saturday 2 January, 12:00 pm'],
  [null, 'en', 'Saturday 2 January'],
  ['16:30', 'hi', 'शनिवार 2 जनवरी, शाम 4:30 बजे'],
])('a class at %s is named in %s', (time, language, label) => {
  expect(optionsOf([event(2, { time })], language)[0]).toEqual({ label, note: 'Demo · Jaipur', value: '2' });
});
