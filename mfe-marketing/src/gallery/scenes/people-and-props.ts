import {
  at,
  box,
  disc,
  INK,
  inTurn,
  JADE,
  line,
  BLUSH,
  MARIGOLD,
  MINT,
  NIGHT,
  scatter,
  shape,
  times,
} from './shapes';

const SKINS = ['#c98a62', '#a86b47', '#dba27a'];

export const skin = (seed: number): string => inTurn(SKINS, seed);

/** A pointed arch that stands on `base`, centred on `x`. */
export function arch(x: number, base: number, width: number, height: number, fill: string): string {
  const [half, rise, top] = [width / 2, width * 0.6, base - height];
  const [spring, shoulder] = [top + rise, top + rise * 0.4];
  return shape(
    `M${x - half} ${base}V${spring}C${x - half} ${shoulder} ${x - half / 4} ${shoulder} ${x} ${top}C${x + half / 4} ${shoulder} ${x + half} ${shoulder} ${x + half} ${spring}V${base}z`,
    fill,
  );
}

/** A domed pavilion, 120 wide, that stands on its origin. */
export const chhatri = (fill: string): string =>
  shape(
    'M-2-150h4v20c8 10 42 16 46 52l18 18H-62l18-18c4-36 38-42 42-52zM-42-60h10V0h-10zm37 0H5V0H-5zm37 0h10V0H32z',
    fill,
  );

/** Lines of code in a space of this size. */
export const code = (x: number, y: number, width: number, rows: number, seed: number): string =>
  times(rows, (row) =>
    box(
      x + (row % 3) * 12,
      y + row * 19,
      width * (0.3 + 0.55 * scatter(seed + row)),
      7,
      inTurn([JADE, MINT, MARIGOLD, JADE, BLUSH], seed + row),
      3,
    ),
  );

/** Stands on a desk at `y`. */
export const monitor = (x: number, y: number, seed: number, frame = INK): string =>
  at(x, y, [
    box(-10, -34, 20, 34, frame),
    box(-44, -8, 88, 8, frame, 4),
    box(-108, -170, 216, 140, frame, 10),
    box(-99, -161, 198, 122, NIGHT, 4),
    code(-84, -144, 160, 5, seed),
  ]);

/** Head and shoulders from behind, with the waist at the origin. Odd seeds wear a plait. */
export const seated = (x: number, y: number, shirt: string, seed: number, scale = 1): string =>
  at(
    x,
    y,
    [
      box(-15, -176, 30, 44, skin(seed)),
      shape('M-84 0v-74c0-46 36-68 84-68s84 22 84 68V0z', shirt),
      disc(-39, -196, 9, skin(seed)),
      disc(39, -196, 9, skin(seed)),
      box(-39, -248, 78, 86, '#241b26', 38),
      seed % 2 ? times(5, (knot) => disc(knot % 2 ? 3 : -3, -158 + knot * 19, 14 - knot, '#241b26')) : '',
    ],
    scale,
  );

interface Pose {
  shirt: string;
  seed: number;
  /** A path from the shoulders, which are at (±44, -290). */
  arms: string;
  /** Drawn in front, such as what the hands hold. */
  holding?: string;
}

/** A whole figure from the front, 420 tall, with its feet at the origin. Odd seeds wear a kurta and a dupatta. */
export function standing({ shirt, seed, arms, holding = '' }: Pose): string {
  const isInKurta = seed % 2 === 1;
  return [
    line('M-22-170V-16M22-170V-16', INK, 34),
    line('M-22-8h-18M22-8h18', NIGHT, 18),
    isInKurta ? box(-44, -412, 88, 124, '#241b26', 42) : '',
    line(arms, shirt, 28),
    box(-12, -340, 24, 36, skin(seed)),
    shape(
      isInKurta
        ? 'M-52-280q0-32 34-34l18 18 18-18q34 2 34 34l12 176H-64z'
        : 'M-52-280q0-32 34-34l18 18 18-18q34 2 34 34l-4 124h-96z',
      shirt,
    ),
    isInKurta ? line('M-36-306Q-20-220 48-170', '#fbf5eeb0', 16) : '',
    box(-33, -402, 66, 76, skin(seed), 33),
    shape('M-36-364c-8-66 80-66 72 0q-10-8-16-22-24 16-56 22z', '#241b26'),
    disc(-12, -362, 3, INK),
    disc(12, -362, 3, INK),
    line('M-9-346q9 8 18 0', INK, 3),
    holding,
  ].join('');
}

/** A potted plant that stands on `y`. */
export const plant = (x: number, y: number, pot: string, leaf: string): string =>
  at(x, y, [
    times(5, (index) =>
      at(
        0,
        -66,
        [shape('M0 0C-34-60-26-120 0-170 26-120 34-60 0 0', leaf)],
        index % 2 ? 0.85 : 1,
        index * 24 - 48,
      ),
    ),
    shape('M-46-76h92L32 0h-64z', pot),
  ]);

/** A lamp that hangs from the ceiling down to `y`. */
export const lamp = (x: number, y: number, shade: string): string =>
  line(`M${x} 0V${y - 40}`, shade, 4) +
  disc(x, y, 16, MARIGOLD) +
  shape(`M${x - 52} ${y}a52 46 0 0 1 104 0z`, shade);
