import { expect, test } from '@jest/globals';
import sharp from 'sharp';
import { isLightOutline } from './light-outline';

const bars = (fill, from = 60) =>
  [0, 1, 2, 3]
    .map((at) => `<rect x="${from + 30 * at}" y="12" width="14" height="36" fill="${fill}"/>`)
    .join('');

test.each([
  ['white letters', bars('#fff'), true],
  ['a red mark beside white letters', `<circle cx="28" cy="30" r="24" fill="#d00"/>${bars('#fff')}`, true],
  ['black letters', bars('#111'), false],
  [
    'white letters inside a navy badge',
    `<rect x="2" y="2" width="196" height="56" rx="20" fill="navy"/>${bars('#fff')}`,
    false,
  ],
  [
    'black letters on white, with nothing clear',
    `<rect width="200" height="60" fill="#fff"/>${bars('#111')}`,
    false,
  ],
])('a logo of %s needs a dark backing, or does not', async (_, shapes, isLight) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60">${shapes}</svg>`;
  expect(isLightOutline(await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer(), 200)).toBe(isLight);
});
