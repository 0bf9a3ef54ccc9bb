import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Icon } from '../parts/icon';

const PALETTES = {
  ink: ['var(--ink)', 'var(--blush)', 'var(--ink)'],
  teal: ['var(--teal)', 'var(--mint)', 'var(--teal)'],
  sandstone: ['var(--sandstone)', 'var(--peach)', 'var(--sandstone)'],
  marigold: ['var(--marigold)', 'var(--ink)', 'var(--marigold)'],
} as const;

export type Palette = keyof typeof PALETTES;

const IN_TURN: Palette[] = ['ink', 'teal', 'sandstone', 'marigold'];

/** The palettes in turn, for a row of cards. */
export function paletteAt(index: number): Palette {
  return IN_TURN[index % IN_TURN.length] ?? 'ink';
}

const Scene = styled.svg`
  display: block;
  width: 100%;
  height: auto;
  aspect-ratio: 15 / 8;
  border-radius: var(--radius-card);
  background: var(--lattice) center / 32px;
`;

interface ArchArtProps {
  icon: IconNode;
  palette?: Palette;
  className?: string;
}

/** A picture made of the site's parts: an icon in a pointed arch, before a lattice. */
export function ArchArt({ icon, palette = 'ink', className }: ArchArtProps): ReactNode {
  const [wall, arch, mark] = PALETTES[palette];
  return (
    <Scene
      data-picture
      className={className}
      viewBox="0 0 300 160"
      preserveAspectRatio="xMidYMax meet"
      style={{ backgroundColor: wall }}
      aria-hidden
    >
      <path fill={arch} d="M99 160V82c0-34 38-36 51-58 13 22 51 24 51 58v78z" />
      <path
        fill={arch}
        opacity=".22"
        d="M31 160v-40c0-16 18-17 24-28 6 11 24 12 24 28v40zm190 0v-40c0-16 18-17 24-28 6 11 24 12 24 28v40z"
      />
      <Icon icon={icon} size={52} x={124} y={78} style={{ color: mark, strokeWidth: 1.7 }} />
    </Scene>
  );
}
