import { arch, code, monitor, seated } from './people-and-props';
import {
  at,
  BLUSH,
  box,
  disc,
  faint,
  INK,
  inTurn,
  JAALI,
  JADE,
  line,
  MARIGOLD,
  MINT,
  NIGHT,
  ring,
  SANDSTONE,
  scatter,
  scene,
  shape,
  SLATE,
  TEAL,
  times,
} from './shapes';

const panel = (x: number, y: number, parts: string[]): string =>
  at(x, y, [box(0, 0, 250, 200, SLATE, 12), box(5, 5, 240, 190, NIGHT, 8), ...parts]);

const bars = (seed: number): string =>
  times(9, (bar) => {
    const height = 30 + scatter(seed + bar) * 120;
    return box(26 + bar * 23, 174 - height, 14, height, height > 130 ? MARIGOLD : JADE, 3);
  });

const trace =
  line('M22 140l30-14 24 18 26-26 22 10 20-86 20 98 26-22 36 8', BLUSH, 5) + disc(144, 42, 10, MARIGOLD);

const alerts = times(
  5,
  (row) =>
    disc(34, 38 + row * 31, 8, row === 1 ? MARIGOLD : JADE) +
    box(54, 33 + row * 31, 90 + scatter(row + 3) * 80, 10, SLATE, 5),
);

const gauge = ring(125, 100, 58, SLATE, 22) + line('M125 42a58 58 0 1 1-58 58', JADE, 22);

export const operations = scene(INK, [
  faint(0.5, box(0, 0, 1600, 700, JAALI)),
  arch(800, 640, 500, 540, TEAL),
  arch(800, 626, 468, 506, NIGHT),
  at(800, 430, [
    faint(
      0.7,
      times(3, (index) => ring(0, 0, 58 + index * 58, TEAL, 4)),
      line('M-174 0h348M0-174v348', TEAL, 3),
    ),
    faint(0.35, shape('M0 0V-174A174 174 0 0 1 151-87z', JADE)),
    line('M0 0 151-87', MINT, 5),
    disc(-90, 56, 8, JADE),
    disc(-50, -104, 8, JADE),
    disc(104, 88, 8, JADE),
    disc(62, -96, 12, MARIGOLD),
    ring(62, -96, 26, MARIGOLD, 3),
  ]),
  panel(280, 220, [trace]),
  panel(280, 440, [alerts]),
  panel(10, 220, [gauge]),
  panel(10, 440, [bars(4)]),
  panel(1070, 220, [bars(20)]),
  panel(1070, 440, [code(28, 30, 190, 8, 6)]),
  panel(1340, 220, [alerts]),
  panel(1340, 440, [trace]),
  box(0, 700, 1600, 300, '#1f2547'),
  shape('M0 850q800-70 1600 0v150H0z', TEAL),
  [240, 600, 1000, 1360].map((x, index) => monitor(x, 850, index * 3, SLATE)).join(''),
  [330, 680, 930, 1270]
    .map((x, index) => seated(x, 1010, inTurn([BLUSH, MARIGOLD, SANDSTONE, MINT], index), index))
    .join(''),
]);
