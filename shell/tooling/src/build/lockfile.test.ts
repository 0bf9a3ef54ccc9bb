import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { reachablePart } from './lockfile.js';

const lockfile = readFileSync('pnpm-lock.yaml', 'utf8');
const rebuiltBy = (changed) =>
  ['dist', 'mfe-content', 'mfe-services'].filter(
    (own) => reachablePart(changed, own) !== reachablePart(lockfile, own),
  );

test("a section's package, or a package of that package, rebuilds that section and nothing else", () => {
  expect(rebuiltBy(lockfile.replace(/(feed:\n.*\n +version: )/, '$19'))).toEqual(['mfe-content']);
  expect(rebuiltBy(lockfile.replace(/( {6}'@tanstack\/query-core': )/, '$19'))).toEqual(['mfe-content']);
});

test('a package that all builds use rebuilds them all', () => {
  expect(rebuiltBy(lockfile.replaceAll(/( {6}enhanced-resolve: )/g, '$19'))).toHaveLength(3);
});
