import { arch, lamp, plant, seated, skin, standing } from './people-and-props';
import {
  at,
  BLUSH,
  box,
  BRICK,
  CLAY,
  disc,
  DUNE,
  INK,
  inTurn,
  JAALI,
  JADE,
  line,
  MARIGOLD,
  MINT,
  ring,
  SAND,
  SANDSTONE,
  scene,
  shape,
  SLATE,
  TEAL,
  times,
} from './shapes';

const SHIRTS = [TEAL, SANDSTONE, SLATE, JADE, BRICK];

const baitedHook = [
  shape('M-290 110q48-26 97 0t97 0 96 0 97 0 97 0 96 0v100h-580z', MINT),
  line('M20-190v96', INK, 4),
  at(0, 30, [box(-120, -76, 240, 156, BLUSH, 12), line('M-112-66 0 20l112-86', SANDSTONE, 8)], 1, -8),
  ring(20, -100, 10, INK, 6),
  line('M20-90v70a26 26 0 0 1-52 0v-12l14 12', INK, 9),
  at(190, -80, [shape('M0-52 56 46H-56z', SANDSTONE), line('M0-14v28M0 32v1', SAND, 9)]),
];

export const awareness = scene(MARIGOLD, [
  box(0, 0, 1600, 760, JAALI),
  [150, 1450]
    .map((x) => arch(x, 760, 220, 520, '#d98c14') + arch(x, 760, 176, 484, INK) + lamp(x, 200, BRICK))
    .join(''),
  box(0, 760, 1600, 240, CLAY),
  box(576, 150, 628, 22, INK, 11),
  box(590, 170, 600, 420, INK),
  box(600, 172, 580, 408, SAND),
  at(890, 370, baitedHook),
  at(
    500,
    790,
    [
      standing({
        shirt: TEAL,
        seed: 3,
        arms: 'M44-290l66 20 50-50M-44-290l-20 66 30 40',
        holding: line('M166-326l70-50', INK, 6) + disc(164, -324, 15, skin(3)) + disc(-30, -180, 15, skin(3)),
      }),
    ],
    1.05,
  ),
  plant(1280, 780, BRICK, TEAL),
  line('M1066 830l34-90v-76', SLATE, 26),
  disc(1100, 648, 17, skin(2)),
  [110, 290, 680, 850, 1020, 1240, 1480]
    .map(
      (x, index) =>
        seated(x, 920, inTurn(SHIRTS, index + 3), index, 0.8) + box(x - 62, 870, 124, 130, INK, 18),
    )
    .join(''),
  times(7, (index) => seated(20 + index * 260, 1090, inTurn([DUNE, JADE, BLUSH], index), index + 1, 1.05)),
]);
