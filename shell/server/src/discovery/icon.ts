import { recolour, type Palette } from '@parkota/api-contract/rules/colours';

/** The gate with a light in it, on a square of 32 units. */
export const GATE_SHAPES =
  '<path fill="#b8452f" d="M2 32V13C2 6 11 6 16 0c5 6 14 6 14 13v19z"/><path fill="#f2a922" d="M10 32V19c0-4 4-4 6-7 2 3 6 3 6 7v13z"/>';

/** What the site's own pictures are drawn from. */
export interface Look {
  name: string;
  palette: Palette;
  /** The file that the owner uploaded. It takes the gate's place. */
  logo?: Buffer;
  logoStandsAlone?: boolean;
  logoIsLight?: boolean;
}

export const iconSvg = (shapes: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${shapes}</svg>`;

export const gateIcon = ({ palette }: Look): string => iconSvg(recolour(GATE_SHAPES, palette));

export const imageOf = (png: Buffer, place: string): string =>
  `<image ${place} href="data:image/png;base64,${png.toString('base64')}"/>`;
