import { arch, skin, standing } from './people-and-props';
import {
  at,
  BLUSH,
  box,
  BRICK,
  CLAY,
  disc,
  INK,
  inTurn,
  JAALI,
  JADE,
  MARIGOLD,
  SAND,
  SANDSTONE,
  scatter,
  scene,
  SLATE,
  TEAL,
  times,
} from './shapes';

const SHIRTS = [SLATE, SANDSTONE, TEAL, MARIGOLD, SLATE, TEAL, SANDSTONE];

const certificate = (y: number): string =>
  at(0, y, [
    box(-62, -44, 124, 88, MARIGOLD, 4),
    box(-56, -38, 112, 76, '#fff'),
    box(-34, -24, 68, 8, INK, 4),
    box(-42, -6, 84, 4, BLUSH),
    box(-42, 6, 48, 4, BLUSH),
    disc(32, 20, 11, SANDSTONE),
  ]);

function graduate(seed: number): string {
  const isCheering = seed % 3 === 0;
  const height = isCheering ? -470 : -230;
  const arms = isCheering ? 'M-44-290l-36-80 14-84M44-290l36-80-14-84' : 'M-44-290l-32 56M44-290l32 56';
  const hands = disc(-64, height + 8, 14, skin(seed)) + disc(64, height + 8, 14, skin(seed));
  return standing({ shirt: inTurn(SHIRTS, seed), seed, arms, holding: certificate(height) + hands });
}

/** A string of marigolds that sags between two nails, 320 apart. */
const garland = (x: number): string =>
  times(17, (flower) =>
    disc(x + flower * 20, 190 - (flower - 8) ** 2 * 1.6, 14, flower % 2 ? MARIGOLD : '#e8772c'),
  ) + times(7, (flower) => disc(x, 110 + flower * 23, 13, flower % 2 ? SAND : MARIGOLD));

export const certificates = scene(INK, [
  box(0, 0, 1600, 1000, JAALI),
  [270, 1330].map((x) => arch(x, 820, 380, 560, TEAL) + arch(x, 820, 330, 522, '#b5e0d3')).join(''),
  arch(800, 820, 640, 700, SANDSTONE),
  arch(800, 820, 580, 656, '#ffe2d6'),
  times(6, (index) => garland(index * 320)),
  times(60, (petal) =>
    at(
      petal * 27,
      230 + scatter(petal + 2) * 260,
      [box(0, 0, 14, 7, inTurn([MARIGOLD, CLAY, JADE], petal), 3)],
      1,
      petal * 47,
    ),
  ),
  box(0, 810, 1600, 190, SANDSTONE),
  box(0, 890, 1600, 110, BRICK),
  times(20, (index) => arch(40 + index * 80, 1000, 44, 76, INK)),
  times(7, (index) => at(200 + index * 200, 856, [graduate(index)], index % 2 ? 0.98 : 1.04)),
]);
