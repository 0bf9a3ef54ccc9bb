import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import PDFDocument from 'pdfkit';
import { PAGE, PageLayout, together } from './page-layout';
import { wrap } from '@parkota/api-contract/rules/typeset';

/** Lays out groups of lines of these heights, and says where each line went. */
function placesOf(groups: number[][]) {
  const pdf = new PDFDocument({ size: 'A4', autoFirstPage: false, bufferPages: true });
  const places = groups.map(() => []);
  const line = (group) => (height) => ({
    height,
    draw: (top) => places[group].push({ page: pdf.bufferedPageRange().count, top, bottom: top + height }),
  });
  new PageLayout(pdf).flow(groups.map((heights, group) => together(...heights.map(line(group)))));
  return places;
}

test('a syllabus keeps each month on one page, inside the margins, with no line over another', () => {
  const month = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(fc.array(month, { minLength: 1, maxLength: 12 }), (months) => {
      const places = placesOf(months);
      expect(places.filter((lines) => lines[0].page !== lines.at(-1).page)).toEqual([]);
      const lines = places.flat();
      const ceilingOf = (index) =>
        lines[index - 1]?.page === lines[index].page ? lines[index - 1].bottom : PAGE.margin;
      expect(
        lines.filter(({ top, bottom }, index) => top !== ceilingOf(index) || bottom > PAGE.bottom),
      ).toEqual([]);
    }),
    { seed: 4, numRuns: 50 },
  );
});

test('a month that just fits stays on its page, and one point more starts the next', () => {
  const left = PAGE.bottom - PAGE.margin - 100;
  expect([left, left + 1].map((height) => placesOf([[100], [height]])[1][0].page)).toEqual([1, 2]);
});

test('a month that is taller than a page runs on to the next', () => {
  expect(placesOf([[400, 300, 200]])[0].map(({ page }) => page)).toEqual([1, 1, 2]);
});

test('wrapping loses no letter, and makes no line too wide', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'W', '₹', 'कि', 'é'), minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(fc.array(word), fc.integer({ min: 2, max: 40 }), (words, width) => {
      const lines = wrap(words.join(' '), width, (piece) => piece.length);
      expect(lines.filter((line) => !line || line.length > width || line.startsWith('ि'))).toEqual([]);
      expect(lines.join('').replaceAll(' ', '')).toBe(words.join(''));
    }),
    { seed: 4, numRuns: 100 },
  );
});
