import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { PackedList } from './packed-list';

test('gives back every text in any order, before and after it begins to compress', () => {
  const some = fc.sample(fc.string({ unit: 'grapheme', maxLength: 30 }), { seed: 5, numRuns: 3000 });
  const texts = some.flatMap((text, at) => (at % 10 === 0 ? [text, `${at}`.padEnd(70_000, '.')] : [text]));
  const list = new PackedList();
  for (const text of texts) list.push(text);
  const places = [...texts.keys()].map((at) => (at * 7919) % texts.length);
  expect(places.filter((at) => list.at(at) !== texts[at])).toEqual([]);
  expect([list.at(-1), list.at(Number.NaN), list.at(texts.length)]).toEqual(['', '', '']);
});
