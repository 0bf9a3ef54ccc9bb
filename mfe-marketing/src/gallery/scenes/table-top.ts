import { arch, skin } from './people-and-props';
import {
  at,
  BLUSH,
  box,
  BRICK,
  disc,
  DUNE,
  INK,
  inTurn,
  JAALI,
  JADE,
  line,
  MARIGOLD,
  MINT,
  NIGHT,
  ring,
  SAND,
  SANDSTONE,
  scene,
  SLATE,
  TEAL,
  times,
} from './shapes';

const SHIRTS = [TEAL, MARIGOLD, SLATE, JADE, SAND, INK];

/** One person from above, with a chair and notes, at the bottom edge of the table. */
const place = (seed: number): string[] => [
  at(
    0,
    228,
    [box(-36, -44, 72, 88, '#fff', 4), times(4, (row) => box(-24, row * 16 - 28, 48, 5, BLUSH, 2))],
    1,
    seed * 5 - 12,
  ),
  disc(76, 222, 17, '#fff'),
  disc(76, 222, 11, BRICK),
  box(-84, 330, 168, 96, NIGHT, 40),
  line('M-66 352l8-72M66 352l-8-72', inTurn(SHIRTS, seed), 32),
  disc(-54, 262, 15, skin(seed)),
  disc(54, 262, 15, skin(seed)),
  box(-84, 322, 168, 72, inTurn(SHIRTS, seed), 36),
  disc(0, 334, 32, skin(seed)),
  disc(0, 348, 37, '#241b26'),
  seed % 2 ? disc(0, 390, 18, '#241b26') : '',
];

const NODES: [x: number, y: number][] = [
  [-96, -50],
  [0, -74],
  [96, -44],
  [-84, 58],
  [84, 62],
];

const plan = [
  disc(0, 0, 160, INK),
  NODES.map(
    ([x, y]) =>
      line(`M0 10 ${x} ${y}`, x > 90 ? MARIGOLD : JADE, 5) +
      box(x - 18, y - 18, 36, 36, x > 90 ? MARIGOLD : MINT, 8),
  ).join(''),
  ring(96, -44, 36, MARIGOLD, 4),
  disc(0, 10, 38, SANDSTONE),
  arch(0, 30, 30, 44, SAND),
];

export const tableTop = scene(BLUSH, [
  box(130, 60, 1340, 880, BRICK, 12),
  box(156, 86, 1288, 828, SANDSTONE, 6),
  box(156, 86, 1288, 828, JAALI),
  times(36, (tassel) => line(`M104 ${80 + tassel * 24}h24M1472 ${80 + tassel * 24}h24`, SAND, 6)),
  [270, 1330]
    .map((x) =>
      at(x, 500, [
        times(8, (petal) => at(0, 0, [arch(0, -22, 40, 76, petal % 2 ? BLUSH : MARIGOLD)], 1, petal * 45)),
        disc(0, 0, 30, TEAL),
      ]),
    )
    .join(''),
  at(
    800,
    500,
    [
      disc(8, 14, 304, '#00000030'),
      disc(0, 0, 300, DUNE),
      ring(0, 0, 294, '#e0c4a4', 12),
      times(6, (seat) => at(0, 0, place(seat), 1, 30 + seat * 60)),
      ...plan,
    ],
    0.94,
  ),
]);
