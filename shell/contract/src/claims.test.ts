import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { fitFaults } from './claims';
import { createMatcher } from './paths';

const pathOf = (segments) =>
  fc.array(fc.constantFrom(...segments), { maxLength: 2 }).map((rest) => ['/x', ...rest].join('/'));
const pattern = pathOf(['a', 'A', 'b', ':id', ':slug']);
const ADDRESSES = ['', '/a', '/b'].flatMap((one) => ['', '/a', '/b'].map((two) => `/x${one}${two}`));
const manifestOf = (section, path) => ({ section, routes: [{ kind: 'page', path }] });

test("two sections' routes clash exactly when the router could give one address to either", () => {
  const property = fc.property(pattern, pattern, (ours, theirs) => {
    const matchers = [ours, theirs].map((path) => createMatcher([[path, true]]));
    const isShared = ADDRESSES.some((address) => matchers.every((match) => match(address)));
    const faults = fitFaults(
      { manifest: manifestOf('ours', ours), kinds: [] },
      { manifests: [manifestOf('theirs', theirs)], kinds: [], records: [], redirects: [], renames: [] },
    );
    expect(faults.length > 0).toBe(isShared);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
