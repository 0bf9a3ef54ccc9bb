// The owner chooses five colours. Every other shade of the site is mixed from those.

export const STARTING_COLOURS = {
  ink: '#151a33',
  sand: '#fbf5ee',
  sandstone: '#b8452f',
  marigold: '#f2a922',
  teal: '#0f5f5a',
};
export type Colours = typeof STARTING_COLOURS;

const [WHITE, BLACK] = ['#ffffff', '#000000'];
/** What WCAG asks of ordinary text. */
const READABLE = 4.5;
/** A button's own label can be read, so its shape needs less. */
const DISTINCT = 2;

export const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, at) => Math.round(value + ((target[at] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Below 1 if `light` is in fact the darker of the two. */
export const contrast = (light: string, dark: string): number =>
  (luminance(light) + 0.05) / (luminance(dark) + 0.05);

/** The first of the mixtures, in order, that can be read. */
const firstReadable = (
  from: string,
  to: string,
  shares: number[],
  contrastOf: (mixed: string) => number,
): string =>
  shares.map((share) => mix(from, to, share)).find((mixed) => contrastOf(mixed) >= READABLE) ??
  mix(from, to, shares.at(-1) ?? 0);

/** These were tuned by eye, and stand for as long as the colours that they belong to do. */
export const STARTING_PALETTE = {
  ...STARTING_COLOURS,
  night: '#0e1226',
  slate: '#343a5c',
  muted: '#565b73',
  mist: '#c5c9de',
  dune: '#f3e7d9',
  edge: '#eadfd2',
  brick: '#8e3423',
  clay: '#d9775c',
  blush: '#f0a792',
  peach: '#ffe2d6',
  jade: '#4fb3a0',
  mint: '#d7f0e8',
};
export type Palette = typeof STARTING_PALETTE;

export function paletteOf(colours: Colours): Palette {
  const { ink, sand, sandstone, teal } = colours;
  const isOwn = (name: keyof Colours): boolean => colours[name] !== STARTING_COLOURS[name];
  const dune = isOwn('sand') ? mix(sand, ink, 0.05) : STARTING_PALETTE.dune;
  return {
    ...STARTING_PALETTE,
    ...colours,
    ...(isOwn('sand') && { dune, edge: mix(sand, ink, 0.1) }),
    ...(isOwn('ink') && {
      night: mix(ink, BLACK, 0.3),
      slate: mix(ink, WHITE, 0.14),
      mist: mix(ink, WHITE, 0.8),
    }),
    ...((isOwn('ink') || isOwn('sand')) && {
      muted: firstReadable(ink, WHITE, [0.28, 0.2, 0.1, 0], (muted) => contrast(dune, muted)),
    }),
    ...(isOwn('sandstone') && {
      brick: mix(sandstone, BLACK, 0.23),
      clay: mix(sandstone, WHITE, 0.28),
      peach: mix(sandstone, WHITE, 0.86),
    }),
    ...((isOwn('ink') || isOwn('sandstone')) && {
      blush: firstReadable(sandstone, WHITE, [0.55, 0.7, 0.85], (blush) =>
        contrast(blush, mix(ink, WHITE, 0.1)),
      ),
    }),
    ...(isOwn('teal') && { jade: mix(teal, WHITE, 0.4), mint: mix(teal, WHITE, 0.86) }),
  };
}

/** For each colour that could not be read where the site uses it, a sentence that says where and what to do. */
export function colourFaults(colours: Colours): [name: keyof Colours, message: string][] {
  const { ink, sand, sandstone, marigold, teal, mint } = paletteOf(colours);
  const pairs: [keyof Colours, number, number, string][] = [
    // Softer text is mixed from these two, so they need more than the least.
    [
      'ink',
      contrast(sand, ink),
      9,
      'Text could not be read on the page. Choose darker text or a lighter page',
    ],
    [
      'sandstone',
      contrast(sand, sandstone),
      READABLE,
      'Links and buttons could not be read on the page. Choose a darker colour or a lighter page',
    ],
    [
      'sandstone',
      contrast(sandstone, ink),
      DISTINCT,
      'Buttons could not be seen on the dark bands. Choose a brighter main colour, or darker bands',
    ],
    [
      'marigold',
      contrast(marigold, ink),
      READABLE,
      'The highlight could not be read on the dark bands. Choose a lighter one',
    ],
    [
      'teal',
      Math.min(contrast(mint, teal), contrast(sand, teal)),
      READABLE,
      'The second colour could not be read on the page. Choose a darker one',
    ],
  ];
  return pairs
    .filter(([, ratio, least]) => ratio < least)
    .map(([name, ratio, least, advice]) => [
      name,
      `${advice}: the contrast is ${(Math.floor(ratio * 10) / 10).toFixed(1)}, and ${least} is needed.`,
    ]);
}

/** A drawing in the starting colours, in the site's. A picture file cannot read the page's CSS variables. */
export function recolour(svg: string, palette: Palette): string {
  const chosen = new Map(Object.entries(palette));
  const byStarting = new Map(Object.entries(STARTING_PALETTE).map(([name, hex]) => [hex, chosen.get(name)]));
  return svg.replace(/#[0-9a-f]{6}/g, (hex) => byStarting.get(hex) ?? hex);
}
