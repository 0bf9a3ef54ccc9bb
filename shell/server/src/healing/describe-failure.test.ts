import { expect, test } from '@jest/globals';
import { failureReport } from '@parkota/api-contract';
import fc from 'fast-check';
import { fairSample } from '../deploys/fair-sample';
import { describeFailure } from './describe-failure';

test("a failure keeps nothing that was typed, and none of the server's folders", () => {
  const seen = describeFailure({
    url: '/search?q=my+dismissal#top',
    message: 'No "my dismissal" at /api?q=my%20dismissal for Asha Verma, asha@example.com, +91 98765 43210',
    stack:
      'Error: Asha\n    at load (/srv/data/cache/node/3.cjs:4:5)\nf@https://example.com/assets/a/0/1.js?x=Asha:1:2',
    typed: ['Asha Verma'],
  });
  expect(seen).toEqual({
    address: '/search?q=…',
    message: 'No "…" at /api?q=… for …, …, …',
    stack: 'at load (3.cjs:4:5)\nat f (/assets/a/0/1.js:1:2)',
  });
});

test('whatever a browser sends can be stored', () => {
  const text = fc.string({ unit: 'binary', maxLength: 600, size: 'max' });
  const stored = failureReport.pick({ address: true, message: true, stack: true });
  fc.assert(
    fc.property(text, text, text, (url, message, stack) => {
      const seen = stored.parse(
        describeFailure({ url, message, stack: `    at ${stack} (x:1:1)\n`.repeat(30) }),
      );
      expect(Object.values(seen).join().replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    }),
    { seed: 18 },
  );
});

test('a sample has both ends and no long gap, and of a short list it is everything', () => {
  for (const length of [0, 1, 2, 3, 99, 100, 101, 5000]) {
    const all = Array.from({ length }, (_, index) => index);
    const sample = fairSample(all, 100).toSorted((a, b) => a - b);
    expect([new Set(sample).size, sample[0], sample.at(-1)]).toEqual([
      Math.min(length, 100),
      all[0],
      all.at(-1),
    ]);
    expect(sample.filter((item, at) => item - sample[at - 1] > length / 60 + 1)).toEqual([]);
  }
});
