import { arch, chhatri, plant } from './people-and-props';
import {
  at,
  BLUSH,
  box,
  BRICK,
  CLAY,
  disc,
  faint,
  INK,
  line,
  MARIGOLD,
  NIGHT,
  SAND,
  SANDSTONE,
  scatter,
  scene,
  shape,
  TEAL,
  times,
} from './shapes';

const SKY = ['#1d2145', '#33294f', '#5a3355', '#8c4150', '#c65c47', '#e88a3c'];

/** A storey of bays, narrower than the one below it. */
function storey(bays: number, base: number, seed: number): string {
  const left = 800 - bays * 45;
  return (
    box(left, base - 124, bays * 90, 124, seed % 2 ? CLAY : '#c9573f') +
    times(bays, (bay) => {
      const x = left + 45 + bay * 90;
      const light = scatter(seed * 9 + bay) > 0.35 ? MARIGOLD : INK;
      return (
        arch(x, base - 122, 76, 46, BLUSH) +
        arch(x, base - 18, 56, 90, BLUSH) +
        arch(x, base - 22, 42, 76, light)
      );
    }) +
    box(left - 8, base - 8, bays * 90 + 16, 10, BRICK)
  );
}

const kite = (x: number, y: number, fill: string, turn: number): string =>
  at(
    x,
    y,
    [line('M0 30q-30 120-130 190', '#fbf5ee50', 2), shape('M0-34 30 0 0 34-30 0zM0 30l12 18h-24z', fill)],
    1,
    turn,
  );

export const dusk = scene(INK, [
  SKY.map((colour, band) => box(0, 110 + band * 95, 1600, 400, colour)).join(''),
  times(36, (star) => disc(star * 45, 20 + scatter(star + 1) * 270, 1.5 + (star % 2), SAND)),
  faint(0.25, disc(1190, 560, 170, MARIGOLD)),
  disc(1190, 560, 110, '#ffd27a'),
  kite(400, 250, MARIGOLD, 14),
  kite(1120, 210, BLUSH, -10),
  shape('M0 600l170-90 120 40 150-70 260 150 420 20 200-50 130-70 150 60v400H0z', '#4a2c48'),
  box(0, 730, 1600, 150, BRICK),
  times(40, (merlon) => arch(20 + merlon * 40, 732, 32, 36, BRICK)),
  [170, 1430]
    .map((x) => at(x, 640, [chhatri(CLAY), box(-62, 0, 124, 240, SANDSTONE), arch(0, 130, 42, 80, MARIGOLD)]))
    .join(''),
  at(800, 336, [chhatri(BLUSH)]),
  storey(3, 468, 1),
  storey(5, 592, 2),
  storey(7, 716, 3),
  box(440, 716, 720, 164, SANDSTONE),
  [510, 630, 970, 1090].map((x) => arch(x, 880, 70, 122, INK)).join(''),
  arch(800, 880, 164, 176, BLUSH),
  arch(800, 880, 132, 152, MARIGOLD),
  box(0, 880, 1600, 120, NIGHT),
  faint(0.3, shape('M734 880h132l130 120H604z', MARIGOLD)),
  plant(360, 884, INK, TEAL),
  plant(1240, 884, INK, TEAL),
]);
