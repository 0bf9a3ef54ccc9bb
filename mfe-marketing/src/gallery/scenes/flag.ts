import { code, seated, skin } from './people-and-props';
import {
  at,
  BLUSH,
  box,
  BRICK,
  CLAY,
  disc,
  DUNE,
  faint,
  INK,
  inTurn,
  JAALI,
  JADE,
  line,
  MARIGOLD,
  MINT,
  NIGHT,
  SAND,
  scene,
  shape,
  SLATE,
  TEAL,
  times,
} from './shapes';

const SCORES = [400, 370, 290, 220, 150];
const TEAMS = [MARIGOLD, BLUSH, JADE, CLAY, MINT];

const pennant = (x: number, y: number, fill: string, scale: number): string =>
  at(x, y, [line('M0 0v-100', SAND, 6), shape('M3-100c30-16 44 16 80 0v52c-36 16-50-16-80 0z', fill)], scale);

const laptop = (x: number, seed: number): string =>
  at(x, 800, [
    box(-78, -108, 156, 104, SAND, 8),
    box(-71, -101, 142, 90, NIGHT, 4),
    code(-60, -90, 110, 4, seed),
    box(-92, -8, 184, 10, DUNE, 5),
  ]);

export const flag = scene(BRICK, [
  box(0, 0, 1600, 1000, JAALI),
  faint(0.14, shape('M180 0h60l520 800H300zM1420 0h-60L840 800h460z', MARIGOLD)),
  times(20, (index) => shape(`M${index * 80 + 6} 100h68l-34 56z`, inTurn(TEAMS, index))),
  line('M0 100h1600', SAND, 4),
  box(470, 200, 660, 420, BLUSH, 22),
  box(482, 212, 636, 396, INK, 14),
  SCORES.map((score, place) =>
    at(540, 300 + place * 62, [
      disc(0, 0, 19, inTurn(TEAMS, place)),
      box(44, -15, 480, 30, SLATE, 15),
      box(44, -15, score, 30, inTurn(TEAMS, place), 15),
    ]),
  ).join(''),
  pennant(1000, 314, MARIGOLD, 0.8),
  at(270, 390, [
    disc(0, 0, 116, INK),
    disc(0, 0, 102, SAND),
    shape('M0 0V-102A102 102 0 0 0-88-51z', BLUSH),
    times(12, (hour) => at(0, 0, [line('M0-90v12', INK, 5)], 1, hour * 30)),
    line('M-66-38 0 0l-8-54', INK, 9),
  ]),
  at(1330, 500, [
    line('M-62-170h-36q0 70 60 74M62-170h36q0 70-60 74', MARIGOLD, 12),
    shape('M-66-200H66v60c0 44-24 68-54 76v40h34V0h-92v-24h34v-40c-30-8-54-32-54-76z', MARIGOLD),
    box(-120, 0, 240, 18, INK, 6),
  ]),
  box(0, 800, 1600, 200, NIGHT),
  box(0, 800, 1600, 20, CLAY),
  times(6, (index) => laptop(150 + index * 260, index * 5 + 2)),
  line('M836 890l44-90 6-96M724 890l-44-90-6-96', MARIGOLD, 32),
  disc(886, 690, 20, skin(2)),
  disc(674, 690, 20, skin(2)),
  seated(780, 1000, MARIGOLD, 2),
  [60, 290, 520, 1050, 1300, 1540]
    .map((x, index) => seated(x, 1010, inTurn([TEAL, BLUSH, JADE, CLAY], index), index + 1))
    .join(''),
]);
