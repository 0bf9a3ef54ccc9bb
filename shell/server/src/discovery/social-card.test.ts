import { expect, test } from '@jest/globals';
import { STARTING_PALETTE } from '@parkota/api-contract/rules/colours';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { outline, wrap } from './lettering';
import { drawSocialCard, setTitle } from './social-card';

const LOOK = { name: 'Parkota Cyber', palette: STARTING_PALETTE };

test.each(['PCI DSS', 'सुरक्षा सूचना: फ़िशिंग से कैसे बचें', `R&D </svg> 😀 ${'W'.repeat(190)}`])(
  'the card of "%s" is a 1200×630 JPEG under 300 KB that carries the title',
  async (title) => {
    const card = await drawSocialCard(title, LOOK);
    expect(await sharp(card).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
    expect(card.length).toBeLessThan(300_000);
    expect(card.equals(await drawSocialCard('', LOOK))).toBe(false);
  },
);

test('Devanagari is shaped: a conjunct is narrower than its letters side by side', () => {
  expect(outline('क्ष', 100).width).toBeLessThan(0.8 * outline('कष', 100).width);
});

test('a title too long for the card ends in an ellipsis', () => {
  expect(setTitle('W'.repeat(200)).lines.at(-1)).toMatch(/W…$/);
});

test('wrapping loses no letter, and no line is wider than it may be', () => {
  const word = fc.stringMatching(/^[a-zA-Z0-9]{1,25}$/);
  fc.assert(
    fc.property(fc.array(word, { maxLength: 8 }), (words) => {
      const lines = wrap(words.join(' '), 40, 300);
      expect(lines.join('').replaceAll(' ', '')).toBe(words.join(''));
      expect(Math.max(0, ...lines.map((line) => outline(line, 40).width))).toBeLessThanOrEqual(300);
    }),
    { seed: 1, numRuns: 25 },
  );
});
