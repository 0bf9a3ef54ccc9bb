import { expect, test } from '@jest/globals';
import { createAddresses } from '../site/addresses';
import { withHindi } from '../site/hindi-addresses';
import { redirectFrom } from './redirects';

const redirects = [
  { from: '/fees', to: '/hi/fees' },
  { from: '/join', to: 'https://example.com/join' },
];
const edition = withHindi(createAddresses([], [], redirects, '2027-01-01'), [], []);
const onwardFrom = (url) => redirectFrom(edition, url)?.headers.location;

test('a redirect to a Hindi page that is gone does not lead back to itself', () => {
  expect([onwardFrom('/fees'), onwardFrom('/hi/fees')]).toEqual(['/hi/fees', undefined]);
});

test("an English redirect also serves under /hi, and keeps a campaign's query", () => {
  expect(onwardFrom('/hi/join?utm_source=poster')).toBe('https://example.com/join?utm_source=poster');
});
