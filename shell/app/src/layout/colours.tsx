import { channelsOf, contrast } from '@parkota/api-contract/rules/colours';
import { useSite } from '@parkota/kit';
import type { ReactNode } from 'react';

/** Some are also given as channels, for `rgb(var(--ink-rgb) / 50%)`. */
const TRANSLUCENT = ['ink', 'night', 'sandstone', 'marigold'] as const;

/** The site's colours, as the variables that every style is written in. Their names are part of the section contract. */
export function Colours(): ReactNode {
  const { palette } = useSite();
  const wall = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 22 20'><path fill='${palette.brick}' d='M0 18h2V8Q2 4 11 0q9 4 9 8v10h2v2H0z'/></svg>`;
  const variables = [
    ...Object.entries(palette).map(([name, hex]) => `--${name}:${hex}`),
    ...TRANSLUCENT.map((name) => `--${name}-rgb:${channelsOf(palette[name]).join(' ')}`),
    `--rim-on-ink:${contrast(palette.sandstone, palette.ink) < 3 ? palette.blush : 'transparent'}`,
    `--battlement:url("data:image/svg+xml,${wall.replace(/[<>#]/g, encodeURIComponent)}")`,
  ];
  return <style>{`:root{${variables.join(';')}}`}</style>;
}
