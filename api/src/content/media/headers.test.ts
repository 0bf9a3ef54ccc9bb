import { validateHeaderValue } from 'node:http';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { byteRange } from './byte-range';
import { cleanFileName, contentDisposition } from './file-name';

const SEEDED = { seed: 4, numRuns: 500 };

test('any file name becomes one that fits a header and an address, and comes back from them', () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.stringMatching(/^[./\\" ;a]{0,4}$/),
  );
  fc.assert(
    fc.property(names, (sent) => {
      const name = cleanFileName(sent);
      const header = contentDisposition(name);
      validateHeaderValue('content-disposition', header);
      expect(header).toMatch(/^inline; filename="[^"\\]+"; filename\*=UTF-8''[^\s;"']+$/);
      expect(Array.from(name).length).toBeLessThanOrEqual(200);
      const { pathname } = new URL(`/files/${encodeURIComponent(name)}`, 'https://site.example');
      expect(decodeURIComponent(pathname)).toBe(`/files/${name}`);
    }),
    SEEDED,
  );
});

test('no Range header reaches outside its file', () => {
  const bound = fc.oneof(fc.constant(''), fc.nat(120).map(String), fc.constant('9'.repeat(400)));
  fc.assert(
    fc.property(bound, bound, fc.integer({ min: 1, max: 100 }), (first, last, bytes) => {
      const range = byteRange(`bytes=${first}-${last}`, bytes);
      fc.pre(typeof range === 'object');
      expect([0, range.start, range.end, bytes - 1].toSorted((a, b) => a - b)).toEqual([
        0,
        range.start,
        range.end,
        bytes - 1,
      ]);
    }),
    SEEDED,
  );
});
