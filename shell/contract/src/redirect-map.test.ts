import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { RedirectMap, redirectKey } from './redirect-map';

function mapOf(pairs) {
  const map = new RedirectMap();
  for (const [from, to] of pairs) map.set(from, to);
  return map;
}

test.each([
  ['/old', '/courses'],
  ['/OLD/a/b/', '/courses'],
  ['/old/kept', '/kept'],
  ['/old/news/2024/A%20b', '/blog/2024/A%20b?from=news'],
  ['/older', undefined],
  ['/en', '/'],
  ['/en//elsewhere.example', '/elsewhere.example'],
  ['/en/\\elsewhere.example', '/%5Celsewhere.example'],
])('a wildcard leads %s to %s', (address, to) => {
  const map = mapOf([
    ['/old/*', '/courses'],
    ['/old/kept', '/kept'],
    ['/old/news/*', '/blog/*?from=news'],
    ['/en/*', '/*'],
  ]);
  expect(map.next(address)).toBe(to);
});

test('no wildcards keep a visitor going for ever, even when none of their targets has a page', () => {
  const path = fc
    .array(fc.constantFrom('/a', '/b', '/c'), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join(''));
  const wildcard = fc.tuple(
    path.map((from) => `${from}/*`),
    fc.oneof(
      path,
      path.map((to) => `${to}/*`),
    ),
  );
  fc.assert(
    fc.property(fc.array(wildcard, { maxLength: 6 }), path, (pairs, start) => {
      const map = mapOf(pairs);
      const passed = [];
      for (let at = start; at && passed.length < 50; at = map.next(at)) passed.push(redirectKey(at));
      expect(passed.length).toBeLessThanOrEqual(21);
    }),
    { seed: 48, numRuns: 2000 },
  );
});
