import { recolour } from '@parkota/api-contract/rules/colours';
import sharp from 'sharp';
import { GATE_SHAPES, gateIcon, imageOf, type Look } from './icon';
import { outline, wrap } from './lettering';

const MARGIN = 80;
const TITLE_WIDTH = 1200 - 2 * MARGIN - 40;
const TITLE_HEIGHT = 310;
const LINE_HEIGHT = 1.2;
const SMALLEST_SIZE = 42;

const BACKDROP = `
  <pattern id="lattice" width="60" height="60" patternUnits="userSpaceOnUse" viewBox="0 0 40 40">
    <path fill="none" stroke="#fff" stroke-opacity=".16" d="M20 0C22 10 38 10 40 20 38 30 22 30 20 40 18 30 2 30 0 20 2 10 18 10 20 0ZM20 16l4 4-4 4-4-4z"/>
  </pattern>
  <pattern id="merlons" y="540" width="40" height="36" patternUnits="userSpaceOnUse" viewBox="0 0 22 20">
    <path fill="#8e3423" d="M2 20V8Q2 4 11 0q9 4 9 8v12z"/>
  </pattern>
  <linearGradient id="fade"><stop offset=".3" stop-color="#151a33"/><stop offset="1" stop-color="#151a33" stop-opacity=".1"/></linearGradient>
  <rect width="1200" height="630" fill="#151a33"/>
  <rect width="1200" height="630" fill="url(#lattice)"/>
  <rect width="1200" height="630" fill="url(#fade)"/>
  <rect y="540" width="1200" height="36" fill="url(#merlons)"/>
  <rect y="572" width="1200" height="58" fill="#8e3423"/>`;

const GATES = `<g transform="translate(985 496) scale(4.2)">${GATE_SHAPES}</g>
  <g transform="translate(${MARGIN - 3} 64) scale(1.6)">${GATE_SHAPES}</g>`;

/** A logo stands on white, unless it is light itself. `width` is the room that it takes. */
async function markOf({ logo, logoIsLight }: Look): Promise<{ shapes: string; width: number }> {
  if (!logo) return { shapes: GATES, width: 48 };
  const { data, info } = await sharp(logo)
    .resize(420, 64, { fit: 'inside' })
    .png()
    .toBuffer({ resolveWithObject: true });
  const width = info.width + 20;
  const plate = `<rect x="${MARGIN}" y="50" width="${width}" height="84" rx="14" fill="#fff"/>`;
  return {
    shapes:
      (logoIsLight ? '' : plate) +
      imageOf(data, `x="${MARGIN + 10}" y="60" width="${info.width}" height="64"`),
    width,
  };
}

/** In one line, smaller if it is long. */
function nameOf({ name, logo, logoStandsAlone }: Look, x: number): string {
  const size = Math.min(40, (1200 - MARGIN - x) / (outline(name, 1).width || 1));
  return logo && logoStandsAlone ? '' : line(name, size, x, 92 + size * 0.35, '#f0a792');
}

/** The largest size at which all of the title fits. At the smallest, its end gives way to an ellipsis. */
export function setTitle(title: string): { size: number; lines: string[] } {
  for (const size of [88, 72, 56]) {
    const lines = wrap(title, size, TITLE_WIDTH);
    if (lines.length * size * LINE_HEIGHT <= TITLE_HEIGHT) return { size, lines };
  }
  const most = Math.floor(TITLE_HEIGHT / (SMALLEST_SIZE * LINE_HEIGHT));
  const lines = wrap(title, SMALLEST_SIZE, TITLE_WIDTH);
  return {
    size: SMALLEST_SIZE,
    lines: lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines,
  };
}

function line(text: string, size: number, x: number, y: number, fill: string): string {
  return `<path transform="translate(${x} ${y})" fill="${fill}" d="${outline(text, size).path}"/>`;
}

/** The 1200×630 JPEG that a chat or a social network shows for a link. */
export async function drawSocialCard(title: string, look: Look): Promise<Buffer> {
  // A title in a script that the fonts lack would leave the card empty.
  const { size, lines } = setTitle(outline(title.replace(/\s/g, ''), 1).width > 0 ? title : look.name);
  const top = 325 - (lines.length * size * LINE_HEIGHT) / 2;
  const mark = await markOf(look);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">${BACKDROP}
    ${mark.shapes}${nameOf(look, MARGIN + mark.width + 16)}
    ${lines.map((text, index) => line(text, size, MARGIN, top + (index * LINE_HEIGHT + 0.9) * size, '#fff')).join('')}
  </svg>`;
  return sharp(Buffer.from(recolour(svg, look.palette)))
    .jpeg({ quality: 85, chromaSubsampling: '4:4:4' })
    .toBuffer();
}

export function drawIcon(size: number, look: Look): Promise<Buffer> {
  const backing = look.logo && look.logoIsLight ? look.palette.ink : undefined;
  return sharp(look.logo ?? Buffer.from(gateIcon(look)), { density: (72 * size) / 32 })
    .resize(size, size, { fit: 'contain', background: backing ?? '#0000' })
    .flatten(backing ? { background: backing } : false)
    .png()
    .toBuffer();
}
