import { arch, skin, standing } from './people-and-props';
import {
  at,
  BLUSH,
  box,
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
  NIGHT,
  ring,
  SANDSTONE,
  scatter,
  scene,
  SLATE,
  TEAL,
  times,
} from './shapes';

const CABLES = [MARIGOLD, BLUSH, JADE, CLAY];

const patchPanel = times(9, (port) => box(14 + port * 19, 16, 13, 14, NIGHT, 2));

const server = (seed: number): string =>
  times(3, (bay) => box(12 + bay * 40, 12, 34, 22, INK, 3)) +
  disc(152, 23, 5, JADE) +
  disc(172, 23, 5, scatter(seed) > 0.6 ? MARIGOLD : JADE);

const rack = (x: number, seed: number): string =>
  at(x - 112, 270, [
    box(0, 0, 224, 590, INK, 12),
    times(10, (unit) =>
      at(16, 22 + unit * 55, [
        box(0, 0, 192, 46, unit % 3 ? SLATE : '#c5c9de', 4),
        unit % 3 ? server(seed + unit) : patchPanel,
      ]),
    ),
    times(4, (cable) =>
      line(
        `M${36 + cable * 38} 45c0 ${150 + cable * 20} ${30 - cable * 14} ${230 - cable * 8} 19 165`,
        inTurn(CABLES, seed + cable),
        6,
      ),
    ),
    box(16, 590, 30, 14, NIGHT),
    box(178, 590, 30, 14, NIGHT),
  ]);

export const racks = scene(MINT, [
  arch(800, 860, 1000, 900, '#b5e0d3'),
  [130, 1470].map((x) => arch(x, 560, 170, 320, TEAL) + arch(x, 560, 170, 320, JAALI)).join(''),
  box(0, 850, 1600, 150, TEAL),
  times(4, (cable) =>
    line(`M0 ${128 + cable * 12}H${500 + cable * 190}q50 0 50 50V280`, inTurn(CABLES, cable), 9),
  ),
  box(0, 172, 1600, 10, SLATE),
  times(8, (hanger) => box(96 + hanger * 200, 0, 8, 176, SLATE)),
  rack(556, 1),
  rack(800, 14),
  rack(1044, 27),
  times(3, (cable) =>
    line(
      `M${600 + cable * 19} 623c20 ${170 + cable * 26} 150 ${250 + cable * 20} ${162 + cable * 19} 165`,
      inTurn(CABLES, cable),
      7,
    ),
  ),
  line('M1106 623c30 170 90 110 96-30', MARIGOLD, 7),
  at(
    1310,
    900,
    [
      standing({
        shirt: SANDSTONE,
        seed: 1,
        arms: 'M-44-290l-26 50-30-40M44-290l18 70-6 56',
        holding: disc(-102, -284, 15, skin(1)) + disc(56, -156, 15, skin(1)),
      }),
    ],
    1.08,
  ),
  at(290, 900, [
    box(-100, -120, 200, 120, CLAY, 6),
    box(-16, -120, 32, 50, DUNE),
    times(3, (turn) => ring(0, -184, 30 + turn * 15, MARIGOLD, 9)),
  ]),
]);
