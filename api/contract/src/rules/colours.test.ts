import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { colourFaults, contrast, paletteOf, STARTING_COLOURS, STARTING_PALETTE } from './colours';

const hex = (min: number, max: number) =>
  fc
    .array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 })
    .map((channels) => `#${Buffer.from(channels).toString('hex')}`);

test('a new site has the starting shades, and they can be read', () => {
  expect(paletteOf(STARTING_COLOURS)).toEqual(STARTING_PALETTE);
  expect(colourFaults(STARTING_COLOURS)).toEqual([]);
});

test('light text on a dark page is refused, as cards stay white', () => {
  expect(colourFaults({ ...STARTING_COLOURS, ink: '#ffffff', sand: '#000000' })[0][0]).toBe('ink');
});

test('a navy button on navy bands is refused', () => {
  expect(colourFaults({ ...STARTING_COLOURS, sandstone: '#1e3a8a' })).toEqual([
    ['sandstone', expect.stringContaining('could not be seen on the dark bands')],
  ]);
});

test('whatever colours are taken, the shades that are mixed from them can be read too', () => {
  const colours = fc.record({
    ink: hex(0, 90),
    sand: hex(200, 255),
    sandstone: hex(0, 150),
    marigold: hex(150, 255),
    teal: hex(0, 120),
  });
  const isReadable = (chosen) => {
    fc.pre(colourFaults(chosen).length === 0);
    const { dune, muted, mist, ink, blush, sandstone, teal, mint } = paletteOf(chosen);
    const pairs = [
      [dune, muted],
      [mist, ink],
      [blush, ink],
      ['#ffffff', sandstone],
      ['#ffffff', teal],
      [mint, teal],
    ];
    for (const [light, dark] of pairs) expect(contrast(light, dark)).toBeGreaterThanOrEqual(4.5);
  };
  fc.assert(fc.property(colours, isReadable), { seed: 13, numRuns: 500 });
});
